/** The browser may start reading the file well after the click. */
const KEEP_URL_MS = 60_000;

/** Saves text as `greenside-<what>-<date and time>.<extension>`. */
export function download(what: string, extension: string, text: string): void {
	const stamp = new Date().toLocaleString('sv').slice(0, 16).replace(/\D/g, '-');
	const link = document.createElement('a');
	link.download = `greenside-${what}-${stamp}.${extension}`;
	link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
	link.click();
	setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}
