import { expect, test } from 'vitest';
import { Sensors } from '#lib/table/sensors.ts';
import { seeds, tiltOnly, WatchedCard } from '../../../tests/support/watched-card.ts';

/** Time → the jolt in g, one sample long. */
type Jolts = Record<number, number>;

const DOUBLE: Jolts = { 1: 1, 1.24: 1 };

/** Who scans when each hero's card feels these jolts. Only Bren's sensor has a gyro. */
function scansOf(felt: Record<string, Jolts>): string[] {
	const sensors = new Sensors();
	const signals = [];
	for (const hero in felt) sensors.attach(hero, { input: 'motion' }, 'red');
	for (const t of seeds(200).map((tick) => tick / 50)) {
		for (const hero in felt) {
			const acc: [number, number, number] = [0, 0, 1 + (felt[hero][t] ?? 0)];
			const gyro = hero === 'Bren' ? [0, 0, 0] : undefined;
			signals.push(...sensors.read({ kind: 'sample', hero, t, acc, gyro }));
		}
	}
	return signals.flatMap((signal) => (signal.kind === 'scan' ? signal.hero : []));
}

test.each<[string, Record<string, Jolts>, string[]]>([
	['a double knock', { Alda: DOUBLE }, ['Alda']],
	['one knock', { Alda: { 1: 1 } }, []],
	['three knocks', { Alda: { ...DOUBLE, 1.7: 1 } }, []],
	['two knocks far apart', { Alda: { 1: 1, 1.8: 1 } }, []],
	['two soft bumps', { Alda: { 1: 0.3, 1.24: 0.3 } }, []],
	['a die that bounces on', { Alda: { 1: 0.7, 1.24: 0.4, 1.4: 0.1 } }, []],
	['the table, under two cards', { Alda: DOUBLE, Cyril: DOUBLE }, []],
	['the table, felt late by a card with a gyro', { Alda: DOUBLE, Bren: { 1.4: 0.5 } }, []],
	['a neighbour that feels it faintly', { Alda: DOUBLE, Cyril: { 1: 0.1, 1.24: 0.1 } }, ['Alda']],
	['one player after another', { Alda: DOUBLE, Cyril: { 2: 1, 2.2: 1 } }, ['Alda', 'Cyril']],
	['a card with a gyro', { Bren: DOUBLE }, []]
])('%s', (_, felt, heroes) => {
	expect(scansOf(felt)).toEqual(heroes);
});

test('a knock on a virtual card scans the colour that is up; dice and handling do not', () => {
	for (const seed of seeds(10)) {
		const watched = new WatchedCard({ seed, hz: 100, manner: 'sloppy', distort: tiltOnly });
		const moves = ['dice', 'table-bump', 'nudge', 'turn', 'twirl', 'flip', 'double-knock'] as const;
		expect(moves.flatMap((move) => watched.perform(move, 1))).toMatchObject([
			{ kind: 'pose' },
			{ kind: 'scan', colour: 'red' }
		]);
	}
});
