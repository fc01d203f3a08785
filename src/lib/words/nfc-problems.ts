import type { NfcProblem } from '#lib/devices/nfc/problem.ts';
import type { TagProblem } from '#lib/devices/nfc/tag-reader.ts';
import { m } from '#lib/messages/messages.js';

export function describeNfcProblem(problem: NfcProblem): string {
	return {
		unsupported: m.nfc_unsupported,
		'insecure-origin': m.radios_insecure,
		'radio-off': m.nfc_off,
		refused: m.nfc_refused
	}[problem]();
}

export function describeTagProblem(problem: TagProblem): string {
	return problem === 'unreadable' ? m.tag_unreadable() : m.tag_no_serial();
}
