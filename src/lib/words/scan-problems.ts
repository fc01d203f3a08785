import type { TagUrlProblem } from '#lib/formats/tag-url.ts';
import type { ScanOutcome } from '#lib/game/tabletop.ts';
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

/** Nothing for a scan that was accepted, or that only repeated one. */
export function describeRefusedScan(outcome: ScanOutcome, name: string): string | undefined {
	switch (outcome) {
		case 'paused':
			return m.scan_paused();
		case 'no-fight':
			return m.scan_no_fight();
		case 'not-in-fight':
			return m.scan_not_in_fight({ name });
		case 'no-action-left':
			return m.scan_enemy_spent({ name });
		case 'already-done':
			return m.scan_enemies_already_done();
		default:
			return undefined;
	}
}
