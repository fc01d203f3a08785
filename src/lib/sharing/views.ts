import type { Party } from '#lib/party/party.ts';
import { playerView } from '#lib/rules/player-view.ts';
import { fightAt, lastStepOf, type Log } from '#lib/table/history.ts';
import type { HostedTable } from './hosted-table.ts';
import type { FightView, RecentLog, Seat, View } from './messages.ts';

/** A co-GM gets at least this many steps of the log, on either side of the present. */
const RECENT_STEPS = 20;

/** What leaves the host. It is built up from named parts, so that nothing new gets in unnoticed. */
export function describeTable(
	{ party, live }: HostedTable,
	seats: Seat[],
	rests: FightView['rests'],
	reader: 'players' | 'co-gm'
): View['table'] {
	const isTrusted = reader === 'co-gm';
	const fight =
		live && party.runningFight !== undefined
			? {
					id: party.runningFight,
					players: playerView(live.fight),
					cards: live.cards,
					t: live.t,
					lastStepAt: lastStepOf(live.log)?.t,
					rests,
					recent: isTrusted ? recentPartOf(live.log) : undefined
				}
			: undefined;
	return { party: describeParty(party, isTrusted), seats, fight };
}

function describeParty({ id, name, mode, members, tagCards }: Party, isTrusted: boolean): Party {
	return {
		id,
		name,
		mode,
		members: members.map(({ id, name, sitsOut }) => ({ id, name, sitsOut })),
		// An enemy's tag bears its name.
		tagCards: tagCards.filter(({ owner }) => isTrusted || owner.kind === 'hero')
	};
}

function recentPartOf(log: Log): RecentLog {
	// It moves in strides, so that a step seldom changes its number under a finger.
	const skipped = Math.max(0, Math.floor(log.position / RECENT_STEPS) - 1) * RECENT_STEPS;
	const steps = log.steps
		.slice(skipped, log.position + RECENT_STEPS)
		.map(({ t, source, events }) => ({ t, source, events }));
	return {
		log: { start: fightAt(log, skipped), steps, position: log.position - skipped },
		skipped
	};
}
