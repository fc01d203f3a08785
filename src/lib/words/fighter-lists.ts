import { bandsOf, labelIn } from '#lib/rules/bands.ts';
import { isolate } from './isolate.ts';

/** More of one group than these are only counted. */
const MOST_NUMBERS = 6;

/** "Goblin 2, 5; Dragon; 12 × Rat": everyone, in few words and with nothing to inflect. */
export function listFighters(fighters: readonly { name: string; group?: string }[]): string {
	const bands = bandsOf(fighters);
	const parts = bands.map((band) => {
		const { name, members } = band;
		if (members.length > MOST_NUMBERS) return `${members.length} × ${isolate(name)}`;
		return members
			.map((each, index) => isolate(index === 0 ? each.name : labelIn(band, each)))
			.join(', ');
	});
	return parts.join(bands.length < fighters.length ? '; ' : ', ');
}
