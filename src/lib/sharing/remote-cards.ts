import { cardOf } from '#lib/cards/cards.ts';
import type { Pose } from '#lib/pose.ts';
import type { RunningFight } from './hosted-table.ts';
import { mayActFor } from './judge.ts';
import { SILENCE_MS } from './limits.ts';
import type { CardReport, FightView, Seat } from './messages.ts';

interface Feed {
	seat: Seat;
	tab: string;
	card: CardReport;
	heardAtMs: number;
	/** The `seq` of the latest rest that the fight has been given. */
	given?: number;
}

/** The host's end of the cards that guests follow. To the fight, each is a sensor that gives poses. */
export class RemoteCards {
	readonly #feeds = new Map<string, Feed>();

	get rests(): FightView['rests'] {
		return [...this.#feeds].flatMap(([hero, { given }]) =>
			given === undefined ? [] : [{ hero, seq: given }]
		);
	}

	lyingPose(hero: string, nowMs: number): Pose | undefined {
		const feed = this.#feeds.get(hero);
		return feed && isUp(feed, nowMs) ? feed.card.rest?.pose : undefined;
	}

	hear(seat: Seat, tab: string, card: CardReport, nowMs: number): void {
		if (!mayActFor(seat, card.hero)) return;
		const feed = this.#feeds.get(card.hero);
		const isSame = feed?.seat === seat && feed.tab === tab;
		// Of two devices or tabs that follow one card, the first keeps it for as long as it can see it.
		if (feed && !isSame && (isUp(feed, nowMs) || card.link !== 'up')) return;
		const given = isSame ? feed.given : undefined;
		this.#feeds.set(card.hero, { seat, tab, card, heardAtMs: nowMs, given });
	}

	/** Brings the fight in line with what the guests in `seats` have reported. */
	sync(live: RunningFight | undefined, seats: readonly Seat[], nowMs: number): void {
		for (const [hero, { seat }] of this.#feeds) {
			if (!seats.includes(seat) || !mayActFor(seat, hero)) this.#feeds.delete(hero);
		}
		if (!live) return;
		for (const { id: hero } of live.fight.heroes) {
			const { input } = cardOf(live.cards, hero);
			// A sensor on the host itself comes first.
			if (input !== undefined && input !== 'pose') continue;
			const feed = this.#feeds.get(hero);
			if (feed && feed.card.link !== 'removed') follow(live, feed, nowMs);
			else if (input === undefined) continue;
			// After a reload of the host, its guests have yet to report.
			else if (!feed && seats.some((seat) => mayActFor(seat, hero))) setLink(live, hero, false);
			else live.feed({ kind: 'command', command: { do: 'unpair', hero } });
		}
	}
}

function isUp({ card, heardAtMs }: Feed, nowMs: number): boolean {
	return card.link === 'up' && nowMs - heardAtMs < SILENCE_MS;
}

function follow(live: RunningFight, feed: Feed, nowMs: number): void {
	const { hero, blind, rest } = feed.card;
	const before = cardOf(live.cards, hero);
	const isNew = before.input === undefined;
	if (isNew || blind !== (before.blind ?? false)) {
		live.feed({ kind: 'command', command: { do: 'pair', hero, input: 'pose', blind } });
	}
	const up = isUp(feed, nowMs);
	setLink(live, hero, up);
	if (!up || !rest) return;

	const isOwed = before.missedRoundTurn && !blind;
	if (!isNew && !isOwed && rest.seq <= (feed.given ?? 0)) return;
	feed.given = rest.seq;
	// As with any sensor, the first rest in a fight is the card lying straight.
	live.feed({ kind: 'pose', hero, pose: isNew ? { ...rest.pose, sideways: false } : rest.pose });
}

function setLink(live: RunningFight, hero: string, up: boolean): void {
	if (up === (cardOf(live.cards, hero).linkLost ?? false)) live.feed({ kind: 'link', hero, up });
}
