import { getBOMEncoding, labelToName, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { EncodingDetector } from 'chardetng-wasm/dist/chardetng_wasm.js';

export interface Decoded {
	text: string;
	/** Set unless it is Unicode: nothing in a file names an older encoding. */
	guessed?: string;
}

/** A byte-order mark decides, and otherwise Firefox's detector. */
export function decode(bytes: Uint8Array, languages: readonly string[] = []): Decoded {
	// The detector takes a country's domain as a hint, for texts that are too short to tell.
	const country = languages.some((tag) => /^cs\b/.test(tag)) ? 'cz' : undefined;
	const detector = EncodingDetector.new();
	detector.feed(bytes, true);
	const encoding = getBOMEncoding(bytes) ?? detector.guess(country, true);
	detector.free();
	const name = labelToName(encoding) ?? encoding;
	return { text: legacyHookDecode(bytes, encoding), guessed: /^UTF/.test(name) ? undefined : name };
}
