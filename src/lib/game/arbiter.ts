import type { SourceStatus } from '#lib/cards/source.ts';
import type { Pose, Rest } from '#lib/pose.ts';
import type { Setup } from '#lib/table/input.ts';

/** A source's offer to speak for one card. */
export interface Offer extends SourceStatus {
	hero: string;
	setup: Setup;
	/** How the card lies at this moment, if that can be told at a glance. */
	lies?: Pose;
	/** The latest. It goes to the table only from a source that has no recogniser there. */
	rest?: Rest | Pose;
	/** How well a camera reads the card, from 0 (not at all) to 1 (with room to spare). */
	clarity?: number;
	/** The card has just moved, and one camera may know it while another does not yet. */
	isSettling?: boolean;
	/** The last rest that the table knows of, as this camera would have measured it. It is `rest` itself if they agree. */
	restBefore?: Rest | Pose;
}

/** A camera takes a card from another only if it reads it this much better, so that none goes to and fro. */
const CLEARER_BY = 0.15;

/**
 * Decides which source speaks for each card: one that is up before one that is not, then one that
 * sees turns before one that sees only the face, then of two cameras the clearer, then the first.
 */
export function chooseSources(
	offers: readonly Offer[],
	speaking: ReadonlyMap<string, Offer> = new Map()
): Map<string, Offer> {
	const chosen = new Map<string, Offer>();
	for (const offer of offers) {
		const rival = chosen.get(offer.hero);
		if (!rival || beats(offer, rival, speaking.get(offer.hero)?.id)) chosen.set(offer.hero, offer);
	}
	return chosen;
}

function beats(offer: Offer, rival: Offer, speaker: string | undefined): boolean {
	const worth = ({ isUp, sees }: Offer): number => (!isUp ? 0 : sees === 'face' ? 1 : 2);
	if (worth(offer) !== worth(rival)) return worth(offer) > worth(rival);
	if (offer.clarity === undefined || rival.clarity === undefined) return false;
	const lead = offer.clarity - rival.clarity;
	const toTakeOver = offer.isSettling || rival.isSettling || !offer.isUp ? Infinity : CLEARER_BY;
	if (rival.id === speaker) return lead > toTakeOver;
	return offer.id === speaker ? -lead <= toTakeOver : lead > 0;
}
