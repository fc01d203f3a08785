import type { TagUrlProblem } from '#lib/formats/tag-url.ts';
import { m } from '#lib/messages/messages.js';

export type ScanProblem =
	TagUrlProblem | 'unknown-card' | 'other-party' | 'no-fight' | 'not-stored';

export function describeScanProblem(problem: ScanProblem): string {
	return {
		foreign: m.scan_link_damaged,
		damaged: m.scan_link_damaged,
		'newer-version': m.scan_link_newer,
		'unknown-card': m.scan_unknown_card,
		'other-party': m.scan_other_party,
		'no-fight': m.scan_no_fight,
		'not-stored': m.scan_not_stored
	}[problem]();
}
