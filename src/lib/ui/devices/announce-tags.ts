import type { Hardware } from '#lib/game/hardware.ts';
import { m } from '#lib/messages/messages.js';
import { describeTagProblem } from '#lib/words/nfc-problems.ts';
import { nameOwner } from '#lib/words/owners.ts';
import { describeRefusedScan } from '#lib/words/scan-problems.ts';
import type { Notices } from '../kit/notices.svelte.ts';

/** Says why a tag came to nothing, until the returned function is called. */
export function announceTags(hardware: Hardware, notices: Notices): () => void {
	const { tags } = hardware;
	const stops = [
		tags.events.on('unreadable', (problem) => notices.show(describeTagProblem(problem))),
		tags.events.on('stranger', (serial) =>
			notices.show(m.tag_unknown(), { label: m.tag_pair_it(), run: () => tags.askWhose(serial) })
		),
		tags.events.on('scan', ({ owner, side, outcome }) => {
			const name = nameOwner(hardware.paired, owner);
			const starts = side === 'green' ? m.scan_starts_green : m.scan_starts_red;
			const text = outcome === 'lined-up' ? starts({ name }) : describeRefusedScan(outcome, name);
			if (text) notices.show(text);
		})
	];
	return () => stops.forEach((stop) => stop());
}
