/** Espruino's Storage module. A file is made at its full size, of erased flash, and then filled. */
export class PuckStorage {
	freeBytes = 40_000;
	readonly #files = new Map<string, string>();

	read(name: string): string | undefined {
		return this.#files.get(name);
	}

	write(name: string, data: string, offset = 0, size = offset === 0 ? data.length : 0): boolean {
		if (size > this.freeBytes) throw new Error('Unable to find or create file');
		const file = size > 0 ? '\xff'.repeat(size) : this.#files.get(name);
		if (file === undefined || offset + data.length > file.length) throw new Error('Too much data');
		this.#files.set(name, file.slice(0, offset) + data + file.slice(offset + data.length));
		return true;
	}
}
