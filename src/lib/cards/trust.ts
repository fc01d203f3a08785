/** How far a card's believed pose is trusted. `docs/motion.md` draws it. Times are in seconds. */

export type Trust =
	| { is: 'sure' }
	/** It may be out of step, which the screens show. By itself it then ends nobody's turn. */
	| { is: 'doubted'; since: number }
	/** It has got back in step by itself, which the screens say for a while. */
	| { is: 'healed'; at: number }
	/** Somebody said that it lies straight. If it was in the hand, that is how it lands. */
	| { is: 'vouched'; at: number }
	/** Its source has lost it. */
	| { is: 'unwatched'; since: number }
	/** The round turned while nothing watched it, so how it lies next is no move. */
	| { is: 'left-behind' };

export type TrustNews =
	/** The card came to rest. */
	| { kind: 'rest'; reading: Reading }
	/** It did not move, but what happened in the game says something about how it lies. */
	| { kind: 'hindsight'; reading: Reading }
	| { kind: 'said-straight' }
	| { kind: 'link-lost' }
	| { kind: 'round-missed' };

/** A reading is `revised` when it shows that the one before it was wrong. */
export type Reading = 'clear' | 'unclear' | 'revised';

export const SURE: Trust = { is: 'sure' };

export function nextTrust(trust: Trust, news: TrustNews, t: number): Trust {
	const isWatched = trust.is !== 'unwatched' && trust.is !== 'left-behind';
	switch (news.kind) {
		case 'said-straight':
			return trust.is === 'left-behind' ? trust : { is: 'vouched', at: t };
		case 'link-lost':
			return isWatched ? { is: 'unwatched', since: t } : trust;
		case 'round-missed':
			return { is: 'left-behind' };
		case 'hindsight':
			return isWatched && trust.is !== 'vouched' ? afterReading(trust, news.reading, t) : trust;
		case 'rest':
			return afterReading(trust, news.reading, t);
	}
}

function afterReading(trust: Trust, reading: Reading, t: number): Trust {
	if (reading === 'unclear') return trust.is === 'doubted' ? trust : { is: 'doubted', since: t };
	if (reading === 'revised') return { is: 'healed', at: t };
	return trust.is === 'healed' ? trust : SURE;
}
