import { expect, it } from 'vitest';
import { apply } from '#lib/rules/apply.ts';
import { createFight } from '#lib/rules/fight.ts';
import { createCards, GM } from './cards.ts';
import { situationOf } from './odds.ts';

it.each([GM, 'Bren'])(
	'expects the tap of %s as soon as the green heroes have acted, however young the round',
	(id) => {
		const heroes = [
			{ id: 'Alda', name: 'Alda', colour: 'green' },
			{ id: 'Bren', name: 'Bren', colour: 'red' }
		];
		const fight = apply(createFight('sequential', heroes), { do: 'next-round' });
		const cards = { ...createCards(), roundStartedAt: 60 };
		expect(situationOf(fight, cards, id, 63)).toMatchObject({ othersStraighten: true });
		const played = apply(fight, { do: 'act', hero: 'Alda', result: 'success' });
		expect(situationOf(played, cards, id, 63)).toMatchObject({
			isDue: true,
			othersStraighten: false
		});
	}
);
