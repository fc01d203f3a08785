import { meaningOfRoll } from '#lib/cards/scans.ts';
import { checkCommand, checkHero } from '#lib/formats/command-check.ts';
import { fightersOf, findMember } from '#lib/party/party.ts';
import type { FightEvent } from '#lib/rules/events.ts';
import { findHero } from '#lib/rules/fight.ts';
import { lastStepOf } from '#lib/table/history.ts';
import type { Command } from '#lib/table/input.ts';
import type { HostedTable, RunningFight } from './hosted-table.ts';
import { type Intent, type Refusal, rollerOf, type Seat, type Wish } from './messages.ts';

/** These concern a device's own sensors, which a guest reports as state. */
const NEVER_FROM_AFAR: readonly Command['do'][] = ['pair', 'unpair', 'reread'];

/** These name a step, or a value worked out from the one on screen. */
const BUILDS_ON_THE_LOG: readonly Command['do'][] = ['undo', 'redo', 'rewind', 'meter'];

export function mayActFor(seat: Seat, hero: string | undefined): boolean {
	return seat.coGm === 'approved' || (hero !== undefined && seat.hero === hero);
}

/** Why the intent must not be carried out, if it must not. */
export function judge(
	table: HostedTable,
	seats: readonly Seat[],
	seat: Seat,
	intent: Intent
): Refusal | undefined {
	const { wish } = intent;
	// Rights come first: any other answer could tell a player whether a hidden enemy exists.
	if (!isAllowed(seat, wish)) return 'not-allowed';
	if (wish.want === 'co-gm') return undefined;
	if (wish.want !== 'hero') return judgePlay(table, intent);

	if (wish.hero === undefined) return undefined;
	if (!findMember(table.party, wish.hero)) return 'impossible';
	const isTaken = seats.some((other) => other !== seat && other.hero === wish.hero);
	return isTaken ? 'hero-taken' : undefined;
}

function isAllowed(seat: Seat, wish: Wish): boolean {
	if (wish.want === 'hero' || wish.want === 'co-gm') return true;
	if (wish.want === 'scan') return mayActFor(seat, wish.hero);
	if (wish.want !== 'command') return seat.coGm === 'approved';

	const { command } = wish;
	if (seat.coGm === 'approved') return !NEVER_FROM_AFAR.includes(command.do);
	// Only the GM spends an enemy's actions.
	const isPlayers = command.do === 'straight' || (command.do === 'roll' && !command.against);
	return isPlayers && mayActFor(seat, command.hero);
}

function judgePlay({ party, live }: HostedTable, intent: Intent): Refusal | undefined {
	const { wish } = intent;
	if (!live) {
		if (intent.fight !== undefined || wish.want === 'command' || wish.want === 'end-fight') {
			return 'no-fight';
		}
		return fightersOf(party).length > 0 ? undefined : 'impossible';
	}
	const { fight, cards } = live;
	if (wish.want === 'start-fight') return 'overtaken';
	if (intent.fight !== party.runningFight || intent.round !== fight.round) return 'round-passed';
	if (wish.want === 'command' && checkCommand(fight, wish.command)) return 'impossible';
	if (wish.want === 'scan' && checkHero(fight, wish.hero)) return 'impossible';
	if (wish.want === 'scan' && cards.paused) return 'paused';
	return isOvertaken(live, intent) ? 'overtaken' : undefined;
}

/** Whether the intent would now do something else than its sender saw that it would. */
function isOvertaken({ fight, cards, log, t }: RunningFight, intent: Intent): boolean {
	const { wish, lastStepAt, meaning } = intent;
	if (wish.want === 'command' && BUILDS_ON_THE_LOG.includes(wish.command.do)) {
		return lastStepAt !== lastStepOf(log)?.t;
	}
	const roller = findHero(fight, rollerOf(wish) ?? '');
	if (!roller) return false;
	// The GM may have entered a roll that was slow to arrive, which would now count a second time.
	if (meaningOfRoll(fight, cards, roller, t) !== meaning) return true;
	if (meaning !== 'defence') return false;
	const lastDefence = log.steps.findLast(
		({ events }, index) => index < log.position && events.some((event) => defends(event, roller.id))
	);
	return lastDefence !== undefined && lastDefence.t > (lastStepAt ?? -1);
}

function defends(event: FightEvent, hero: string): boolean {
	if ('results' in event) return Object.hasOwn(event.results, hero);
	return (event.do === 'flip' || event.do === 'save') && event.hero === hero;
}
