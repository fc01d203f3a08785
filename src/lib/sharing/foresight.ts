import type { FightView } from '#lib/game/tabletop.ts';
import { turnOrder } from '#lib/rules/turn-order.ts';
import { fightAt, type Log } from '#lib/table/history.ts';
import type { Untimed } from '#lib/table/input.ts';
import { Table } from '#lib/table/table.ts';
import type { Intent, Own, SharedFight, Touch } from './messages.ts';
import { withOwnPart } from './own.ts';
import { asMeant, refusalAt } from './timeliness.ts';

export interface Foresight {
	view: FightView;
	/** This guest's that stand, as far as it knows them, oldest first. */
	touches: Touch[];
}

/**
 * The fight as it will be once the host has taken a guest's waiting intents, each with its `age`. So a
 * touch shows at once, nobody repeats it, and the next one builds on it.
 */
export function foresee(
	shared: SharedFight,
	own: Own | undefined,
	waiting: readonly Intent[]
): Foresight {
	const { t, recent } = shared;
	const skippedSteps = recent?.skipped ?? 0;
	const viewOf = ({ fight, cards, log }: Pick<Table, 'fight' | 'cards' | 'log'>): FightView => ({
		...{ fight, order: turnOrder(fight), cards },
		...{ log, skippedSteps, replaced: [], t }
	});
	const takenBack = waiting.flatMap(({ wish }) => (wish.want === 'take-back' ? wish.id : []));
	const last = own?.last;
	const undone = last && takenBack.includes(last.id) ? last : undefined;
	const touches = last && !undone ? [last] : [];
	const log = recent?.log ?? playersLog(shared, own, undone);
	if (waiting.length === 0) {
		return { view: viewOf({ ...shared, log, fight: fightAt(log, log.position) }), touches };
	}

	const table = new Table({ log, cards: shared.cards });
	for (const intent of waiting) {
		if (intent.fight !== shared.id || takenBack.includes(intent.id)) continue;
		const view = viewOf(table);
		const input = inputOf(asMeant(view, intent), skippedSteps);
		if (!input || refusalAt(view, intent, () => true)) continue;
		const stepCount = table.journal.steps.length;
		table.handle({ ...input, t });
		const events = table.journal.steps[stepCount]?.events;
		const isNew = events && table.log.position > view.log.position;
		if (isNew) touches.push({ id: intent.id, events, before: view.fight });
	}
	return { view: viewOf(table), touches };
}

function playersLog({ players }: SharedFight, own: Own | undefined, undone?: Touch): Log {
	// Only the host knows how the others stood before a round was opened.
	const part = undone?.before.round === players.fight.round ? undone.before : own?.fight;
	return { start: part ? withOwnPart(players.fight, part) : players.fight, steps: [], position: 0 };
}

function inputOf({ wish: request, age }: Intent, skippedSteps: number): Untimed | undefined {
	if (request.want === 'token') return { kind: 'token', token: request.token, age };
	if (request.want === 'scan') return { kind: 'scan', ...request, age };
	if (request.want !== 'command') return undefined;
	const { command, source } = request;
	const step = 'step' in command &&
		command.step !== undefined && { step: command.step - skippedSteps };
	return { kind: 'command', command: { ...command, ...step }, source };
}
