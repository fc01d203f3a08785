import { expect, test } from 'vitest';
import { enemiesOf, listsOf } from '../../../tests/support/imports.ts';

const options = [{ name: 'Tail' }, { name: 'Wing' }];
const OPEN_5E = { name: 'Wyrm', hit_points: 95, armor_class: 17, legendary_actions: options };

test.each(
	Object.entries({
		'5etools': {
			monster: [{ name: 'Wyrm', hp: { average: 95 }, ac: [{ ac: 17 }], legendary: options }]
		},
		Open5e: OPEN_5E,
		'a page of Open5e': { results: [OPEN_5E] },
		'version 2 of Open5e': {
			...OPEN_5E,
			legendary_actions: null,
			actions: [{ action_type: 'LEGENDARY_ACTION' }]
		},
		'the 5e API': [{ ...OPEN_5E, armor_class: [{ value: 17 }] }],
		'Improved Initiative': {
			Name: 'Wyrm',
			HP: { Value: 95 },
			AC: { Value: 17 },
			LegendaryActions: options
		}
	})
)('reads a creature of %s, with three legendary actions a round', (_, data) => {
	const actions = ['action', 'legendary 1', 'legendary 2', 'legendary 3'];
	expect(enemiesOf(data)).toEqual([{ name: 'Wyrm', count: 1, hp: 95, ac: 17, actions }]);
});

test("reads Initiative Tracker's data, and a saved fight that is running only once", () => {
	const creatures = [
		{ name: 'Bren', player: true },
		{ name: 'Eel', hp: 9, currentHP: 2 },
		{ name: 'Hag', display: 'Marta', hidden: true },
		{ name: 'Mule', friendly: true }
	];
	const state = { name: 'Pier', creatures };
	expect(listsOf({ players: [{ name: 'Alda' }], encounters: { Pier: state }, state })).toEqual({
		heroes: [{ name: 'Alda' }, { name: 'Bren' }],
		encounters: [
			{
				name: 'Pier',
				enemies: [
					{ name: 'Eel', count: 1, hp: 9 },
					{ name: 'Marta', count: 1, hidden: true }
				]
			}
		]
	});
});
