import { apply } from '#lib/rules/apply.ts';
import type { EventOf, Opposition } from '#lib/rules/events.ts';
import {
	type Fight,
	type Fighter,
	findEnemy,
	findHero,
	MAX_ENEMIES,
	MAX_HEROES
} from '#lib/rules/fight.ts';
import type { Command } from '#lib/table/input.ts';

/** Why a well-formed command from outside makes no sense in this fight, if it does not. */
export function checkCommand(fight: Fight, command: Command): string | undefined {
	if (command.do === 'join') return checkJoin(fight, command);
	if (command.do === 'all') {
		for (const event of command.events) {
			const problem = checkCommand(fight, event);
			if (problem) return problem;
			fight = apply(fight, event);
		}
	}
	if (command.do === 'set' && !command.colour && command.tapped === undefined) {
		return '"set" needs "colour" or "tapped"';
	}
	const problems = [
		...heroesNamed(command).map((hero) => checkHero(fight, hero)),
		...enemiesNamed(command).map((enemy) => checkEnemy(fight, enemy)),
		command.do === 'rename' ? checkRename(fight, command) : undefined
	];
	return problems.find(Boolean);
}

export function checkHero(fight: Fight, id: string): string | undefined {
	return findHero(fight, id) ? undefined : `there is no hero "${id}"`;
}

function heroesNamed(command: Command): string[] {
	if ('results' in command) return Object.keys(command.results);
	return 'hero' in command && command.hero !== undefined ? [command.hero] : [];
}

function enemiesNamed(command: Command): readonly Opposition[] {
	if ('against' in command) return command.against ?? [];
	if (!('enemy' in command) || command.enemy === undefined) return [];
	return [{ enemy: command.enemy, action: 'action' in command ? command.action : undefined }];
}

function checkEnemy(fight: Fight, { enemy: id, action }: Opposition): string | undefined {
	const enemy = findEnemy(fight, id);
	if (!enemy) return `there is no enemy "${id}"`;
	const isKnown = action === undefined || enemy.actions.some(({ name }) => name === action);
	return isKnown ? undefined : `"${id}" has no action "${action}"`;
}

function checkJoin(fight: Fight, event: EventOf<'join'>): string | undefined {
	const [id, side, most, kind] =
		'hero' in event
			? [event.hero, fight.heroes, MAX_HEROES, 'heroes']
			: [event.enemy, fight.enemies, MAX_ENEMIES, 'enemies'];
	if (side.length >= most) return `a fight has at most ${most} ${kind}`;
	const name = event.name ?? id;
	const isTaken = side.some((other: Fighter) => other.id === id || other.name === name);
	return isTaken ? `there are two ${kind} called "${name}"` : undefined;
}

function checkRename(fight: Fight, event: EventOf<'rename'>): string | undefined {
	const [id, side] = 'hero' in event ? [event.hero, fight.heroes] : [event.enemy, fight.enemies];
	const isTaken = side.some((other: Fighter) => other.id !== id && other.name === event.name);
	return isTaken ? `the name "${event.name}" is taken` : undefined;
}
