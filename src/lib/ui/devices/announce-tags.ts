import type { Hardware } from '#lib/game/hardware.ts';
import type { Notices } from '../kit/notices.svelte.ts';

/** Says why a tag came to nothing, until the returned function is called. */
export function announceTags(hardware: Hardware, notices: Notices): () => void {
	const { tags } = hardware;
	// Most tables never meet a tag, so the words are loaded with the first.
	const announce = (tell: (words: typeof import('./tag-notices.ts')) => void): void =>
		void import('./tag-notices.ts').then(tell);
	const stops = [
		tags.events.on('unreadable', (problem) =>
			announce((words) => words.tellUnreadable(notices, problem))
		),
		tags.events.on('stranger', (serial) =>
			announce((words) => words.tellStranger(notices, () => tags.askWhose(serial)))
		),
		tags.events.on('scan', (news) =>
			announce((words) => words.tellScan(notices, hardware.paired, news))
		)
	];
	return () => stops.forEach((stop) => stop());
}
