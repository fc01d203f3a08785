import { followsUp, meaningOfRoll } from '#lib/cards/scans.ts';
import { isTokenRepeat } from '#lib/cards/tokens.ts';
import { checkCommand, checkHero } from '#lib/formats/command-check.ts';
import type { Game } from '#lib/game/game.ts';
import type { LiveTable } from '#lib/game/live-table.ts';
import { fightersOf, findMember, hasRoom, type Party } from '#lib/party/party.ts';
import type { FightEvent } from '#lib/rules/events.ts';
import { findHero } from '#lib/rules/fight.ts';
import { lastStepOf } from '#lib/table/history.ts';
import type { Command } from '#lib/table/input.ts';
import { type GuestRequest, type Intent, type Refusal, rollerOf, type Seat } from './messages.ts';

/** These concern a device's own sensors, which a guest reports as state. */
const NEVER_FROM_AFAR: readonly Command['do'][] = ['pair', 'unpair', 'reread'];

/** These name a step, or a value worked out from the one on screen. */
const BUILDS_ON_THE_LOG: readonly Command['do'][] = [
	'undo',
	'redo',
	'rewind',
	'bring-back',
	'meter',
	'counter'
];

export function mayActFor(seat: Seat, hero: string | undefined): boolean {
	return seat.coGm === 'approved' || (hero !== undefined && seat.hero === hero);
}

/** Why the intent must not be carried out, if it must not. */
export function judge(
	game: Game,
	seats: readonly Seat[],
	seat: Seat,
	intent: Intent
): Refusal | undefined {
	const { wish: request } = intent;
	// Rights come first: any other answer could tell a player whether a hidden enemy exists.
	if (!isAllowed(seat, request)) return 'not-allowed';
	if (request.want === 'co-gm') return undefined;
	if (request.want !== 'hero') return judgePlay(game, intent);

	if (request.hero === undefined) return undefined;
	if (!findMember(game.party, request.hero)) return 'impossible';
	const isTaken = seats.some((other) => other !== seat && other.hero === request.hero);
	return isTaken ? 'hero-taken' : undefined;
}

function isAllowed(seat: Seat, request: GuestRequest): boolean {
	if (request.want === 'hero' || request.want === 'co-gm') return true;
	if (request.want === 'scan') return mayActFor(seat, request.hero);
	if (request.want !== 'command') return seat.coGm === 'approved';

	const { command } = request;
	if (seat.coGm === 'approved') return !NEVER_FROM_AFAR.includes(command.do);
	// Only the GM spends an enemy's actions.
	const isPlayers = command.do === 'straight' || (command.do === 'roll' && !command.against);
	return isPlayers && mayActFor(seat, command.hero);
}

function judgePlay({ party, live }: Game, intent: Intent): Refusal | undefined {
	const { wish: request } = intent;
	if (!live) {
		if (intent.fight !== undefined || (request.want !== 'scan' && request.want !== 'start-fight')) {
			return 'no-fight';
		}
		return fightersOf(party).length > 0 ? undefined : 'impossible';
	}
	const { fight, cards } = live;
	if (request.want === 'start-fight') return 'overtaken';
	if (intent.fight !== party.runningFight) return 'round-passed';
	if (isEcho(live, intent)) return undefined;
	if (intent.round !== fight.round) return 'round-passed';
	if (request.want === 'command' && checkCommand(fight, request.command)) return 'impossible';
	if (request.want === 'command' && isPartyFull(party, request.command)) return 'impossible';
	if (request.want === 'scan' && checkHero(fight, request.hero)) return 'impossible';
	if ((request.want === 'scan' || request.want === 'token') && cards.paused) return 'paused';
	return isOvertaken(live, intent) ? 'overtaken' : undefined;
}

/** A scan that repeats or corrects the one before it was made before its sender saw what that one did. */
function isEcho({ cards, t }: LiveTable, { wish: request, age = 0 }: Intent): boolean {
	if (request.want === 'token') return isTokenRepeat(cards, request.token, t - age);
	if (request.want !== 'scan') return false;
	return followsUp(cards, request.hero, { at: t - age, colour: request.colour }) !== undefined;
}

function isPartyFull(party: Party, command: Command): boolean {
	const isNewcomer = command.do === 'join' && 'hero' in command && !findMember(party, command.hero);
	return isNewcomer && !hasRoom(party);
}

/** Whether the intent would now do something else than its sender saw that it would. */
function isOvertaken({ fight, cards, log, t }: LiveTable, intent: Intent): boolean {
	const { wish: request, lastStepAt, meaning, age = 0 } = intent;
	if (request.want === 'command' && BUILDS_ON_THE_LOG.includes(request.command.do)) {
		return lastStepAt !== lastStepOf(log)?.t;
	}
	const roller = findHero(fight, rollerOf(request) ?? '');
	if (!roller) return false;
	// The GM may have entered a roll that was slow to arrive, which would now count a second time.
	if (meaningOfRoll(fight, cards, roller, t - age) !== meaning) return true;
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
