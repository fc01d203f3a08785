const LENGTH = 10;
/** 32 characters, so that a random byte picks each equally often. */
const ALPHABET = 'abcdefghijkmnpqrstuvwxyz23456789';

/** Fifty random bits. Unlike `crypto.randomUUID`, this also works over plain HTTP. */
export function randomId(): string {
	const bytes = crypto.getRandomValues(new Uint8Array(LENGTH));
	return Array.from(bytes, (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');
}
