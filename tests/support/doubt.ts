/** Holds the doubt that a screen shows against how the cards really lie. */
import { cardOf, type Cards } from '#lib/cards/cards.ts';
import type { Pose } from '#lib/pose.ts';
import type { Step } from '#lib/simulator/players/script.ts';

export interface Doubt {
	/** A misread card is in doubt or, if none is misread, one that the step has moved. */
	isOnConcerned: boolean;
	/** Some card is in doubt although it is read right. */
	isNeedless: boolean;
}

export function judgeDoubt(
	cards: Cards,
	real: ReadonlyMap<string, { pose: Pose }>,
	{ moves }: Step
): Doubt {
	const ids = [...real.keys()];
	const doubted = ids.filter((id) => cardOf(cards, id).trust.is === 'doubted');
	const misread = ids.filter(
		(id) => cardOf(cards, id).pose?.sideways !== real.get(id)!.pose.sideways
	);
	const concerned = misread.length > 0 ? misread : moves.map(({ hero }) => hero);
	return {
		isOnConcerned: concerned.some((id) => doubted.includes(id)),
		isNeedless: doubted.some((id) => !misread.includes(id))
	};
}

/** A fight or an evening up to its first slip. */
export class Account {
	/** The first step that was shown wrongly, if any was. */
	slip: string | undefined;
	isSlipInDoubt = false;
	/** The steps before it, and those of them that showed doubt needlessly. */
	steps = 0;
	needlessDoubts = 0;

	add({ truth, hero = '', kind }: Step, isRight: boolean, doubt: Doubt, prefix = ''): void {
		if (this.slip) return;
		if (isRight) {
			this.steps++;
			this.needlessDoubts += Number(doubt.isNeedless);
			return;
		}
		this.isSlipInDoubt = doubt.isOnConcerned;
		this.slip = `${prefix}round ${truth.round}: ${hero} ${kind}${doubt.isOnConcerned ? ', in doubt' : ''}`;
	}
}
