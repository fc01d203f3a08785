import type { TagProblem } from '#lib/devices/nfc/tag-reader.ts';
import type { Paired } from '#lib/game/pairings.ts';
import type { ScanNews } from '#lib/game/tag-hub.ts';
import { m } from '#lib/messages/messages.js';
import { describeTagProblem } from '#lib/words/nfc-problems.ts';
import { nameOwner } from '#lib/words/owners.ts';
import { describeRefusedScan } from '#lib/words/scan-problems.ts';
import type { Notices } from '../kit/notices.svelte.ts';

export function tellUnreadable(notices: Notices, problem: TagProblem): void {
	notices.show(describeTagProblem(problem));
}

export function tellStranger(notices: Notices, pair: () => void): void {
	notices.show(m.tag_unknown(), { label: m.tag_pair_it(), run: pair });
}

export function tellScan(
	notices: Notices,
	paired: Paired,
	{ owner, side, outcome }: ScanNews
): void {
	const name = nameOwner(paired, owner);
	const starts = side === 'green' ? m.scan_starts_green : m.scan_starts_red;
	const text = outcome === 'lined-up' ? starts({ name }) : describeRefusedScan(outcome, name);
	if (text) notices.show(text);
}
