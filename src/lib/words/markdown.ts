import type { StoredFight } from '#lib/formats/records.ts';
import { m } from '#lib/messages/messages.js';
import { entriesOf, heroStories } from '#lib/table/chronicle.ts';
import { describeStep } from './events.ts';
import { describeHeroRound, describeNeglect, titleOf } from './story.ts';

/** A fight for the campaign's notes: the table of colours, then the log by rounds. */
export function fightAsMarkdown(fight: StoredFight): string {
	const stories = heroStories(fight);
	const rounds = Array.from({ length: fight.round }, (_, index) =>
		m.round_number({ round: index + 1 })
	);
	const entries = entriesOf(fight).slice(0, fight.position);
	const row = (cells: string[]): string => `| ${cells.map(escape).join(' | ')} |`;

	const table = [
		row([m.heroes(), ...rounds]),
		`|${' --- |'.repeat(rounds.length + 1)}`,
		...stories.map(({ hero, rounds }) => row([hero.name, ...rounds.map(describeHeroRound)]))
	];
	const log = rounds.flatMap((heading, index) => [
		`## ${heading}`,
		entries
			.filter(({ round }) => round === index + 1)
			.map(({ before, step }) => `- ${escape(describeStep(before, step.events))}`)
			.join('\n')
	]);
	const parts = [
		`# ${escape(titleOf(fight))}`,
		table.join('\n'),
		...describeNeglect(stories).map(escape),
		...log
	];
	return `${parts.filter(Boolean).join('\n\n')}\n`;
}

/** Keeps a name from being read as markup, a link or HTML. */
function escape(text: string): string {
	return text
		.replace(/[\\`*_[\]<>|#~&$]/g, '\\$&')
		.replace(/^[-+=]/, '\\$&')
		.replace(/^(\d+)([.)])/, '$1\\$2');
}
