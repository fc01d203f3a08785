import { expect, it } from 'vitest';
import { nextTrust } from './trust.ts';

const NOW = 50;
const STATES = {
	sure: { is: 'sure' },
	doubted: { is: 'doubted', since: 10 },
	healed: { is: 'healed', at: 10 },
	vouched: { is: 'vouched', at: 10 },
	unwatched: { is: 'unwatched', since: 10 },
	leftBehind: { is: 'left-behind' }
};
const { sure, leftBehind } = STATES;
const doubted = { is: 'doubted', since: NOW };
const healed = { is: 'healed', at: NOW };
const vouched = { is: 'vouched', at: NOW };
const unwatched = { is: 'unwatched', since: NOW };
const same = 'same';

// The columns are the states, in the order above.
it.each([
	['rest', 'clear', [sure, sure, same, sure, sure, sure]],
	['rest', 'unclear', [doubted, same, doubted, doubted, doubted, doubted]],
	['rest', 'revised', [healed, healed, healed, healed, healed, healed]],
	['hindsight', 'clear', [sure, sure, same, same, same, same]],
	['hindsight', 'unclear', [doubted, same, doubted, same, same, same]],
	['hindsight', 'revised', [healed, healed, healed, same, same, same]],
	['said-straight', undefined, [vouched, vouched, vouched, vouched, vouched, same]],
	['link-lost', undefined, [unwatched, unwatched, unwatched, unwatched, same, same]],
	['round-missed', undefined, Array(6).fill(leftBehind)]
])('follows %s %s from every state', (kind, reading, row) => {
	const states = Object.values(STATES);
	expect(states.map((trust) => nextTrust(trust, { kind, reading }, NOW))).toEqual(
		row.map((next, column) => (next === same ? states[column] : next))
	);
});
