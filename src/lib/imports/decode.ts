import { getBOMEncoding, labelToName, legacyHookDecode } from '@exodus/bytes/encoding.js';
import { EncodingDetector } from 'chardetng-wasm/dist/chardetng_wasm.js';

export interface Decoded {
	text: string;
	/** Set unless it is Unicode: nothing in a file names an older encoding. */
	guessed?: string;
}

/** Letters that Czech lacks, or never puts so. "Søren" and "Iñigo" get them in Windows-1250. */
const NOT_CZECH = /[ăąćęłĺńőŕśşţűźżđ]|řr|(?<![bdfmnptv])ě|(?<!\p{L})ů/iu;

/** A byte-order mark decides, and otherwise Firefox's detector. */
export function decode(bytes: Uint8Array, languages: readonly string[] = []): Decoded {
	const detector = EncodingDetector.new();
	detector.feed(bytes, true);
	const [unhinted, czech] = [detector.guess(undefined, true), detector.guess('cz', true)];
	detector.free();
	// A short Czech list needs the hint, but with it the detector never answers Windows-1252 at all.
	const isCzech =
		languages.some((tag) => /^cs\b/.test(tag)) && !NOT_CZECH.test(legacyHookDecode(bytes, czech));
	const encoding = getBOMEncoding(bytes) ?? (isCzech ? czech : unhinted);
	const name = labelToName(encoding) ?? encoding;
	return { text: legacyHookDecode(bytes, encoding), guessed: /^UTF/.test(name) ? undefined : name };
}
