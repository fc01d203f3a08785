/** Tags that show no colour: an enemy's token, and the GM's own. */
import { actionsLeft } from '#lib/rules/fight.ts';
import { isSameName } from '#lib/rules/names.ts';
import { enemiesAreDone } from '#lib/rules/turn-order.ts';
import { type Cards, type GM_TAGS, isWithin, YOUNG_ROUND_S } from './cards.ts';
import { isRoundUntouched } from './rests.ts';
import type { Ruling } from './ruling.ts';
import { isRepeat, type ScanVerdict } from './scans.ts';

export type Token =
	/** By label, so that the token for "Goblin 1" serves in every fight. */
	{ kind: 'enemy'; name: string } | { kind: (typeof GM_TAGS)[number] };

export function readToken(ruling: Ruling, token: Token): ScanVerdict {
	const { cards, t } = ruling;
	if (cards.paused) return 'paused';
	if (isTokenRepeat(cards, token, t)) return 'repeat';
	const verdict = play(ruling, token);
	const recent = cards.lastTokens?.filter(({ at }) => isRepeat(at, t)) ?? [];
	if (verdict === 'counted') cards.lastTokens = [...recent, { key: keyOf(token), at: t }];
	return verdict;
}

export function isTokenRepeat({ lastTokens = [] }: Cards, token: Token, t: number): boolean {
	return lastTokens.some(({ key, at }) => key === keyOf(token) && isRepeat(at, t));
}

function keyOf(token: Token): string {
	return token.kind === 'enemy' ? `enemy ${token.name.toLowerCase()}` : token.kind;
}

function play(ruling: Ruling, token: Token): ScanVerdict {
	const { fight, cards, t } = ruling;
	if (token.kind === 'enemy') {
		const enemy = fight.enemies.find(({ out, name }) => !out && isSameName(name, token.name));
		if (!enemy) return 'not-in-fight';
		if (actionsLeft(enemy) === 0) return 'no-action-left';
		ruling.decide({ do: 'attack', enemy: enemy.id, results: {} });
		return 'counted';
	}
	if (token.kind === 'enemies-done' && enemiesAreDone(fight)) return 'already-done';
	// A link can take longer to open than a repeat lasts, and no table wants a round with nothing in it.
	const hasJustTurned = fight.round > 1 && isWithin(YOUNG_ROUND_S, cards.roundStartedAt, t);
	if (token.kind === 'next-round' && hasJustTurned && isRoundUntouched(fight)) return 'repeat';
	ruling.decide({ do: token.kind });
	return 'counted';
}
