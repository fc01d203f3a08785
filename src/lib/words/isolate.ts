const BIDI_CONTROLS = /\p{Bidi_Control}/gu;
// JavaScript cannot match on a letter's direction, so these are Unicode's right-to-left blocks.
const RIGHT_TO_LEFT =
	/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const FIRST_STRONG_ISOLATE = '\u2068';
const POP_ISOLATE = '\u2069';

/** Makes a name safe to put in a line of text: it cannot turn or move the words around it. */
export function isolate(name: string): string {
	const plain = name.replace(BIDI_CONTROLS, '');
	return RIGHT_TO_LEFT.test(plain) ? FIRST_STRONG_ISOLATE + plain + POP_ISOLATE : plain;
}
