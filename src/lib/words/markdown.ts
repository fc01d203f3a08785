import type { StoredFight } from '#lib/formats/records.ts';
import { m } from '#lib/messages/messages.js';
import type { FightEvent } from '#lib/rules/events.ts';
import { entriesOf, heroStories, neverRevealed } from '#lib/table/chronicle.ts';
import { fightAt, logOf } from '#lib/table/history.ts';
import { describeStep } from './events.ts';
import { isolate } from './isolate.ts';
import { describeHeroRound, describeNeglect, titleOf } from './story.ts';

/** A fight for the campaign's notes: the table of colours, then the log by rounds. */
export function fightAsMarkdown(fight: StoredFight, withSecrets = false): string {
	const played = logOf(fight);
	const stories = heroStories(played);
	const rounds = Array.from({ length: fightAt(played, played.position).round }, (_, index) =>
		m.round_number({ round: index + 1 })
	);
	const secrets = withSecrets ? new Set<string>() : neverRevealed(played);
	const isTold = (event: FightEvent): boolean =>
		!('enemy' in event && secrets.has(event.enemy ?? ''));
	const entries = entriesOf(played)
		.slice(0, played.position)
		.map(({ round, before, step }) => ({
			round,
			text: describeStep(before, step.events.filter(isTold))
		}))
		.filter(({ text }) => text !== '');
	const row = (cells: string[]): string => `| ${cells.map(escape).join(' | ')} |`;

	const table = [
		row([m.heroes(), ...rounds]),
		`|${' --- |'.repeat(rounds.length + 1)}`,
		...stories.map(({ hero, rounds }) =>
			row([isolate(hero.name), ...rounds.map(describeHeroRound)])
		)
	];
	const log = rounds.flatMap((heading, index) => [
		`## ${heading}`,
		entries
			.filter(({ round }) => round === index + 1)
			.map(({ text }) => `- ${escape(text)}`)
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
