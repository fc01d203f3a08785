import { describe, expect, test } from 'vitest';
import { SharedEvening } from '../../../tests/support/shared-evening.ts';

const ALDA = { hero: 'Alda' };
const STRESS = { name: 'Stress', shape: 'track', value: 0, max: 6 };
const hp = (value) => ({ kind: 'hp', value, max: 20 });

function seated() {
	const evening = new SharedEvening(['Alda', 'Bren']);
	for (const hero of ['Alda', 'Bren']) evening.game.say({ do: 'meter', hero, meter: hp(20) });
	const [alda, bren] = ['Alda', 'Bren'].map((hero) => evening.player(hero));
	const play = (...touches) =>
		touches.forEach((touch) => {
			touch();
			evening.wait();
		});
	return { evening, game: evening.game, alda, bren, play };
}

test('a player runs their own hero and companions, and sees only their own hit points', () => {
	const { game, alda, bren, play } = seated();
	const wolf = { companion: 'wolf' };
	const commands = [
		{ do: 'delay', ...ALDA },
		{ do: 'save', ...ALDA, result: 'failure' },
		{ do: 'roll', ...ALDA, result: 'partial-advance' },
		{ do: 'damage', to: [{ ...ALDA, amount: 20 }] },
		{ do: 'death-save', ...ALDA, made: true },
		{ do: 'condition', ...ALDA, name: 'prone' },
		{ do: 'all', events: [{ do: 'counter', of: ALDA, counter: STRESS }] },
		{ do: 'tick', of: ALDA, name: 'Stress' },
		{ do: 'summon', ...wolf, owner: 'Alda' },
		{ do: 'meter', ...wolf, meter: hp(9) }
	];
	play(...commands.map((command) => () => alda.say(command)));
	const { heroes, companions } = game.live.fight;
	expect([alda.setbacks, game.live.log.position]).toEqual([[], 2 + commands.length]);
	expect(heroes[0]).toMatchObject({ slot: 'last', tapped: true, deathSaves: { made: 1 } });
	expect([alda.fight.heroes[0], alda.fight.companions]).toEqual([heroes[0], companions]);
	const meters = ({ fight }) =>
		[...fight.heroes, ...fight.companions].map(({ meter }) => meter?.value);
	expect(meters(alda)).toEqual([0, undefined, 9]);
	expect(meters(bren)).toEqual([undefined, 20, undefined]);
});

test('to a player, a secret counter of their hero is one that does not exist, and stays as it is', () => {
	const { game, alda, play } = seated();
	const curse = { ...STRESS, name: 'Curse', secret: true };
	play(() => game.say({ do: 'counter', of: ALDA, counter: curse }));
	for (const name of ['Curse', 'Nothing']) {
		play(...['tick', 'erase'].map((kind) => () => alda.say({ do: kind, of: ALDA, name })));
	}
	play(() => alda.say({ do: 'counter', of: ALDA, counter: { ...STRESS, name: 'Curse' } }));
	expect(alda.setbacks).toEqual(Array(5).fill('impossible'));
	expect(game.live.fight.heroes[0].counters).toEqual([curse]);
	expect(JSON.stringify(alda.fight)).not.toContain('Curse');
});

describe('taking back', () => {
	test('undoes the player’s own touches, latest first, and nobody else’s', () => {
		const { evening, game, alda, bren, play } = seated();
		alda.roll('failure');
		alda.say({ do: 'damage', to: [{ ...ALDA, amount: 5 }] });
		play(() => bren.roll('failure'));
		evening.startHost();
		play(() => alda.takeBack());
		expect([game.live.fight.heroes[0].meter.value, evening.cards.Alda]).toEqual([20, 'RT']);
		play(() => alda.takeBack());
		expect([evening.cards, alda.foresight.last]).toEqual([{ Alda: 'G', Bren: 'RT' }, undefined]);
		play(() => alda.request({ want: 'take-back', id: bren.foresight.last }));
		expect([evening.cards.Bren, alda.setbacks]).toEqual(['RT', ['overtaken']]);
	});

	test.each([true, false])('shows at once offline, whether the touch had arrived: %s', (had) => {
		const { evening, alda, play } = seated();
		evening.broker.setOnline('Alda', had);
		play(() => alda.roll('success'));
		evening.broker.setOnline('Alda', false);
		alda.takeBack();
		expect(alda.fight.heroes[0].tapped).toBe(false);
		alda.roll('failure');
		play(() => evening.broker.setOnline('Alda', true));
		expect([evening.cards.Alda, evening.game.live.log.position, alda.setbacks]).toEqual([
			'RT',
			3,
			[]
		]);
	});

	test('works after a reload', () => {
		const { evening, alda, play } = seated();
		play(
			() => alda.roll('failure'),
			() => alda.stop()
		);
		const reloaded = evening.join('Alda', { secretKey: alda.secretKey });
		play(() => reloaded.takeBack());
		expect([evening.cards.Alda, reloaded.setbacks]).toEqual(['G', []]);
	});

	test('is refused once the GM has undone that touch', () => {
		const { game, alda, play } = seated();
		play(() => alda.roll('success'));
		game.say({ do: 'undo' });
		play(() => alda.takeBack());
		expect([game.live.log.position, alda.setbacks]).toEqual([2, ['overtaken']]);
	});

	test('reaches into no earlier round, and closes no round that others have played in', () => {
		const { game, alda, bren, play } = seated();
		play(...[alda, bren].map((player) => () => player.roll('success')));
		game.say({ do: 'enemies-done' });
		play(
			() => undefined,
			() => alda.roll('success')
		);
		expect([alda.lastTouch.before.round, bren.foresight.last]).toEqual([1, undefined]);
		play(() => bren.roll('success'));
		expect([alda.foresight.last, bren.lastTouch.before.round]).toEqual([undefined, 2]);
	});
});
