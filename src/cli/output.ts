/** JSON whose names cannot turn the text around them, and still read back as they were. */
export function printableJson(value: unknown): string {
	return JSON.stringify(value).replace(
		/\p{Bidi_Control}/gu,
		(control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`
	);
}

/** An isolate that is closed, with no other control inside, cannot reach past its end. */
const CONTROL_OR_ISOLATE = /(\u2068[^\p{Cc}\p{Bidi_Control}]*\u2069)|[\p{Cc}\p{Bidi_Control}]/gu;

/** A message may quote a file's contents, which must not reach the terminal as control codes. */
export function printableLine(line: string): string {
	return line.replace(CONTROL_OR_ISOLATE, (_, isolated?: string) => isolated ?? '?');
}
