import type { StoredFight } from '#lib/formats/records.ts';
import { m } from '#lib/messages/messages.js';
import { findCounter } from '#lib/rules/counters.ts';
import type { FightEvent } from '#lib/rules/events.ts';
import { type Fight, type Fighter, findEnemy } from '#lib/rules/fight.ts';
import { entriesOf, heroStories, neverRevealed } from '#lib/table/chronicle.ts';
import { fightAt, logOf } from '#lib/table/history.ts';
import { describeStep } from './events.ts';
import { listFighters } from './fighter-lists.ts';
import { isolate } from './isolate.ts';
import { describeHeroRound, describeNeglect, titleOf } from './story.ts';

/** A fight for the campaign's notes: who was fought, the table of colours, then the log by rounds. */
export function fightAsMarkdown(fight: StoredFight, withSecrets = false): string {
	const played = logOf(fight);
	const stories = heroStories(played);
	const end = fightAt(played, played.position);
	const rounds = Array.from({ length: end.round }, (_, index) =>
		m.round_number({ round: index + 1 })
	);
	const secrets = withSecrets ? new Set<string>() : neverRevealed(played);
	const isTold = ({ id }: Fighter): boolean => !secrets.has(id);
	const entries = entriesOf(played)
		.slice(0, played.position)
		.map(({ round, before, step }) => ({
			round,
			text: describeStep(
				{ ...before, enemies: before.enemies.filter(isTold) },
				withSecrets
					? step.events
					: step.events.flatMap((event) => withoutSecrets(before, event, secrets))
			)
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
	const enemies = end.enemies.filter(isTold);
	const casts = [
		[m.export_enemies, enemies.filter(({ id }) => findEnemy(played.start, id))],
		[m.export_reinforcements, enemies.filter(({ id }) => !findEnemy(played.start, id))],
		[m.export_companions, end.companions ?? []]
	] as const;
	const parts = [
		`# ${escape(titleOf(fight))}`,
		...casts.map(([say, cast]) => cast.length > 0 && escape(say({ names: listFighters(cast) }))),
		table.join('\n'),
		...describeNeglect(stories).map(escape),
		...log
	];
	return `${parts.filter(Boolean).join('\n\n')}\n`;
}

/** What is left of an event once these enemies and the secret counters are taken out of it. */
function withoutSecrets(before: Fight, event: FightEvent, enemies: Set<string>): FightEvent[] {
	const isSecret = (about: object = {}): boolean =>
		'enemy' in about && enemies.has(String(about.enemy));
	switch (event.do) {
		case 'damage':
		case 'heal':
		case 'temp-hp':
			return [{ ...event, to: event.to.filter((who) => !isSecret(who)) }];
		case 'counter':
			return event.counter.secret || isSecret(event.of) ? [] : [event];
		case 'tick':
		case 'erase':
			return findCounter(before, event, event.name)?.secret || isSecret(event.of) ? [] : [event];
		default:
			return isSecret(event) ? [] : [event];
	}
}

/** Keeps a name from being read as markup, a link or HTML. */
function escape(text: string): string {
	return text
		.replace(/[\\`*_[\]<>|#~&$]/g, '\\$&')
		.replace(/^[-+=]/, '\\$&')
		.replace(/^(\d+)([.)])/, '$1\\$2');
}
