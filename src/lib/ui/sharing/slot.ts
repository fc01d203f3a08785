import { makeRecord, parseRecord } from '#lib/formats/records.ts';
import type { Schema } from '#lib/formats/schema.ts';

/** One versioned value in Web Storage, which unlike IndexedDB is written before the next line runs. */
export class Slot<Value> {
	readonly #key: string;
	readonly #schema: Schema<Value>;
	readonly #area: 'localStorage' | 'sessionStorage';
	/** Stands in where the browser stores nothing. */
	#unstored: Value | undefined;

	constructor(key: string, schema: Schema<Value>, lasting: 'device' | 'tab' = 'device') {
		this.#key = key;
		this.#schema = schema;
		this.#area = lasting === 'device' ? 'localStorage' : 'sessionStorage';
	}

	read(): Value | undefined {
		try {
			const json = globalThis[this.#area].getItem(this.#key) ?? 'null';
			const stored = parseRecord(this.#schema, JSON.parse(json));
			return stored.ok ? stored.value : this.#unstored;
		} catch {
			return this.#unstored;
		}
	}

	/** Should the write fail, no older value is left to be taken for this one. */
	write(value: Value | undefined): void {
		this.#unstored = undefined;
		try {
			const storage = globalThis[this.#area];
			try {
				if (value === undefined) storage.removeItem(this.#key);
				else storage.setItem(this.#key, JSON.stringify(makeRecord(value)));
			} catch (error) {
				storage.removeItem(this.#key);
				throw error;
			}
		} catch {
			this.#unstored = value;
		}
	}
}
