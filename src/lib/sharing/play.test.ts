import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playerView } from '#lib/rules/player-view.ts';
import { Random } from '#lib/simulator/physics/random.ts';
import { fightAt } from '#lib/table/history.ts';
import { SharedEvening } from '../../../tests/support/shared-evening.ts';
import { APPROVAL_MS, MAX_CO_GMS, MAX_GUESTS, MAX_PENDING, SILENCE_MS } from './limits.ts';

const DRAGON = { id: 'd', name: 'Dragon', hidden: true, hp: 321 };

describe('a touch', () => {
	test('reaches the host and every other guest', () => {
		const evening = new SharedEvening();
		const [alda, tv] = [evening.player('Alda'), evening.join('tv')];
		alda.roll('failure');
		evening.wait();
		expect(evening.cards).toEqual({ Alda: 'RT', Bren: 'G', Cyra: 'G' });
		expect(tv.view.table.fight.players).toEqual(playerView(evening.game.live.fight));
		expect([alda.status, alda.pending, alda.setbacks]).toEqual(['live', [], []]);
	});

	test('counts once when its answer is lost, and both ends reload', () => {
		const evening = new SharedEvening();
		const before = evening.player('Alda');
		evening.game.say({ do: 'set', hero: 'Alda', tapped: true });
		evening.wait();
		evening.broker.delaysMs = (topic) => (topic.endsWith('/host') ? [5, 9] : []);
		before.roll('failure');
		evening.wait(3000);
		before.stop();
		evening.startHost();
		evening.broker.delaysMs = () => [5];
		const after = evening.join('Alda', { secretKey: before.secretKey, pending: before.pending });
		expect(before.pending).toHaveLength(1);
		expect([evening.stepCount, after.pending, after.setbacks]).toEqual([2, [], []]);
	});

	test('waits out a dropped network, and says that it is late', () => {
		const evening = new SharedEvening();
		const alda = evening.player('Alda');
		evening.broker.setOnline('Alda', false);
		alda.roll('success');
		expect(alda.isLate).toBe(false);
		evening.wait(60_000);
		expect([alda.status, alda.isLate]).toEqual(['offline', true]);
		evening.broker.setOnline('Alda', true);
		evening.wait();
		expect([alda.status, alda.isLate, evening.cards.Alda]).toEqual(['live', false, 'GT']);
	});

	test.each([
		['round-passed', (game) => game.say({ do: 'next-round' })],
		['round-passed', (game) => game.startFight()],
		['overtaken', (game) => game.say({ do: 'roll', hero: 'Alda', result: 'success' })],
		['no-fight', (game) => game.endFight()]
	])('that comes too late is refused as %s', (refusal, moveOn) => {
		const evening = new SharedEvening();
		const alda = evening.player('Alda');
		evening.broker.setOnline('Alda', false);
		alda.roll('failure');
		moveOn(evening.game);
		const fight = evening.game.live?.fight;
		evening.broker.setOnline('Alda', true);
		evening.wait(5000);
		expect([alda.setbacks, alda.pending]).toEqual([[refusal], []]);
		expect(evening.game.live?.fight).toBe(fight);
	});

	test('that is a defence gives way to a later one', () => {
		const evening = new SharedEvening();
		const alda = evening.player('Alda');
		alda.roll('success');
		evening.wait();
		evening.broker.setOnline('Alda', false);
		alda.roll('failure');
		for (const result of ['failure', 'success'])
			evening.game.say({ do: 'roll', hero: 'Alda', result });
		evening.broker.setOnline('Alda', true);
		evening.wait();
		expect([alda.setbacks, evening.cards.Alda]).toEqual([['overtaken'], 'GT']);
	});

	test('that the host accepted but had not saved is owned up to', () => {
		const evening = new SharedEvening();
		const [alda, bren] = [evening.player('Alda'), evening.player('Bren')];
		bren.roll('success');
		evening.wait();
		const saved = structuredClone(evening.game.live.journal);
		alda.roll('success');
		evening.wait();
		evening.game.resume(saved);
		evening.startHost();
		expect([alda.setbacks, bren.setbacks]).toEqual([['lost'], []]);
	});

	test('past the limit of waiting ones is turned down at once', () => {
		const evening = new SharedEvening();
		const alda = evening.player('Alda');
		evening.broker.setOnline('Alda', false);
		for (let count = 0; count <= MAX_PENDING; count++) alda.roll('success');
		expect([alda.pending.length, alda.setbacks]).toEqual([MAX_PENDING, ['too-many']]);
	});

	test('whose answer another tab has pushed out is not taken twice, and is reported', () => {
		const evening = new SharedEvening();
		const tab = evening.player('Alda');
		const other = evening.join('other tab', { secretKey: tab.secretKey });
		tab.roll('failure');
		evening.broker.setOnline('Alda', false);
		for (let count = 0; count < MAX_PENDING; count++) {
			evening.wait();
			other.say({ do: 'straight', hero: 'Alda' });
		}
		evening.wait();
		evening.game.say({ do: 'set', hero: 'Alda', tapped: false });
		evening.broker.setOnline('Alda', true);
		evening.wait();
		expect([tab.setbacks, evening.cards.Alda]).toEqual([['unconfirmed'], 'R']);
	});

	test('counts once or is announced, however the network behaves', () => {
		fc.assert(
			fc.property(fc.nat(), (seed) => {
				const random = new Random(seed);
				const heroes = ['Alda', 'Bren', 'Cyra'];
				const evening = new SharedEvening(heroes);
				const guests = heroes.map((hero) => evening.player(hero));
				const { broker, game } = evening;
				broker.delaysMs = () =>
					Array.from({ length: random.integer(0, 2) }, () => random.between(1, 1500));
				const touches = 25;
				for (let touch = 0; touch < touches; touch++) {
					random.pick(guests).roll(random.pick(['success', 'failure']));
					if (random.chance(0.3)) broker.setOnline(random.pick(heroes), random.chance(0.7));
					if (random.chance(0.1)) evening.startHost();
					evening.wait(random.between(0, 1500));
				}
				broker.delaysMs = () => [5];
				for (const hero of heroes) broker.setOnline(hero, true);
				evening.wait(4000);

				expect(evening.stepCount + guests.flatMap((guest) => guest.setbacks).length).toBe(touches);
				for (const guest of guests) {
					expect([guest.status, guest.pending]).toEqual(['live', []]);
					expect(guest.view.table.fight.players).toEqual(playerView(game.live.fight));
				}
			}),
			{ numRuns: 3 }
		);
	});
});

describe('a scan', () => {
	test('counts as a tag, lines a hero up between fights, and waits for no pause', () => {
		const evening = new SharedEvening();
		const alda = evening.player('Alda');
		const scan = () => {
			evening.wait(6000);
			alda.scan('Alda', 'red');
			evening.wait();
		};
		scan();
		expect(evening.game.live.log.steps).toMatchObject([{ source: 'tag' }]);
		evening.game.say({ do: 'pause' });
		scan();
		evening.game.endFight();
		scan();
		expect([alda.setbacks, evening.game.lineup.colourOf('Alda')]).toEqual([['paused'], 'red']);
	});

	test.each([
		['a repeat', 'green', 'GT'],
		['a correction', 'red', 'RT']
	])('that is %s stays one, however late it arrives', (_, colour, card) => {
		for (const isFirstLate of [false, true]) {
			const evening = new SharedEvening(['Alda']);
			evening.game.say({ do: 'enemies-done' });
			const alda = evening.player('Alda');
			evening.broker.setOnline('Alda', !isFirstLate);
			alda.scan('Alda', 'green');
			evening.wait(1500);
			evening.broker.setOnline('Alda', false);
			alda.scan('Alda', colour);
			evening.wait(8000);
			evening.broker.setOnline('Alda', true);
			evening.wait();
			expect([evening.game.live.fight.round, evening.cards.Alda, alda.setbacks]).toEqual([
				1,
				card,
				[]
			]);
		}
	});

	test('right after an undo is a new try', () => {
		const evening = new SharedEvening();
		const alda = evening.player('Alda');
		for (const act of [() => alda.scan('Alda', 'red'), () => evening.game.say({ do: 'undo' })]) {
			act();
			evening.wait();
		}
		alda.scan('Alda', 'red');
		evening.wait();
		expect(evening.cards.Alda).toBe('RT');
	});
});

describe('a view', () => {
	test('stays live through a quiet evening, and goes stale when the host sleeps', () => {
		const evening = new SharedEvening();
		const tv = evening.join('tv');
		for (let second = 0; second < 30; second++) {
			evening.wait(1000);
			expect(tv.status).toBe('live');
		}
		evening.host.stop();
		evening.wait(SILENCE_MS);
		expect(tv.status).toBe('host-away');
		evening.startHost();
		evening.wait(1000);
		expect(tv.status).toBe('live');
	});

	test('that the broker kept is shown to a latecomer, but not as live', () => {
		const evening = new SharedEvening();
		evening.host.stop();
		const tv = evening.join('tv');
		expect([tv.view.table.fight.players.fight.round, tv.status]).toEqual([1, 'connecting']);
	});

	test('catches up with what the host played without the broker', () => {
		const evening = new SharedEvening();
		const tv = evening.join('tv');
		evening.broker.setOnline('host', false);
		evening.game.say({ do: 'next-round' });
		evening.wait(SILENCE_MS);
		evening.broker.setOnline('host', true);
		evening.wait();
		expect(tv.view.table.fight.players.fight.round).toBe(2);
	});

	test('says that the room is closed, also if the host was offline when it closed', () => {
		const evening = new SharedEvening();
		const alda = evening.player('Alda');
		evening.broker.setOnline('host', false);
		evening.host.close();
		alda.roll('success');
		evening.wait(SILENCE_MS);
		evening.broker.setOnline('host', true);
		evening.wait();
		expect([alda.status, evening.stepCount]).toEqual(['closed', 0]);
	});

	test('goes out at a bounded rate, however fast a guest asks', () => {
		const evening = new SharedEvening();
		const alda = evening.player('Alda');
		const before = evening.broker.carried.length;
		for (let ms = 0; ms < 400; ms += 4) {
			alda.say({ do: 'straight', hero: 'Alda' });
			evening.wait(4);
		}
		const views = evening.broker.carried.slice(before).filter(({ device }) => device === 'host');
		expect(views.length).toBeLessThanOrEqual(11);
	});

	test('that is too large is reported to the GM', () => {
		const actions = Array.from({ length: 20 }, (_, index) => `action number ${index}`);
		const horde = Array.from({ length: 500 }, (_, n) => ({ id: `${n}`, name: `${n}`, actions }));
		const evening = new SharedEvening(['Alda'], horde);
		const alda = evening.player('Alda');
		expect(evening.host.isTooLarge).toBe(false);
		evening.coGm();
		expect([evening.host.isTooLarge, alda.status]).toEqual([true, 'live']);
	});
});

describe('a co-GM', () => {
	test('sees the whole fight, and has every control', () => {
		const evening = new SharedEvening(['Alda'], [DRAGON]);
		const coGm = evening.coGm();
		for (let round = 0; round < 50; round++) evening.game.say({ do: 'next-round' });
		evening.wait();
		coGm.roll('failure', 'Alda');
		coGm.say({ do: 'attack', enemy: 'd', results: {} });
		coGm.say({ do: 'attack', enemy: 'nobody', results: {} });
		evening.wait();
		const { log, skipped } = coGm.view.table.fight.recent;
		expect(fightAt(log, log.position)).toEqual(evening.game.live.fight);
		expect([skipped, log.position, coGm.setbacks]).toEqual([20, 32, ['impossible']]);

		coGm.say({ do: 'join', hero: 'emil', name: 'Emil', colour: 'red' });
		evening.wait();
		expect(evening.game.party.members.at(-1)).toMatchObject({
			id: 'emil',
			name: 'Emil',
			joinedIn: 'f1'
		});
		coGm.request({ want: 'end-fight' });
		evening.wait();
		coGm.request({ want: 'start-fight' });
		evening.wait();
		expect(evening.game.party.runningFight).toBe('f2');
	});

	test.each([
		{ do: 'undo', step: 1 },
		{ do: 'redo' },
		{ do: 'rewind', step: 0 },
		{ do: 'meter', hero: 'Alda', meter: { kind: 'hp', value: 5, max: 10 } }
	])('is refused a late $do once the log has changed', (command) => {
		const evening = new SharedEvening();
		evening.game.say({ do: 'roll', hero: 'Alda', result: 'success' });
		const coGm = evening.coGm();
		coGm.say(command);
		evening.game.say({ do: 'undo' });
		evening.game.say({ do: 'roll', hero: 'Bren', result: 'failure' });
		evening.wait();
		expect([coGm.setbacks, evening.cards.Bren]).toEqual([['overtaken'], 'RT']);
		coGm.say(command);
		evening.wait();
		expect(coGm.setbacks).toHaveLength(1);
	});

	test('has to be approved again on another evening', () => {
		const evening = new SharedEvening();
		const { secretKey } = evening.coGm();
		const afterBreak = (ms) => {
			evening.host.stop();
			evening.broker.setOnline('co-gm', false);
			evening.wait(ms);
			evening.startHost();
			return evening.join('again', { secretKey });
		};
		const soon = afterBreak(60_000);
		soon.stop();
		expect([soon.seat.coGm, afterBreak(APPROVAL_MS).seat.coGm]).toEqual(['approved', undefined]);
	});

	test('is one of a few', () => {
		const evening = new SharedEvening();
		const guests = Array.from({ length: MAX_CO_GMS + 1 }, () => evening.coGm());
		expect(guests.map(({ seat }) => seat.coGm).slice(-2)).toEqual(['approved', 'asked']);
	});
});

test('a full room says so, and makes way once a watcher has left', () => {
	const evening = new SharedEvening();
	const first = evening.join('first');
	for (let count = 1; count < MAX_GUESTS; count++) {
		evening.room.seats.push({ ...first.seat, guest: `${count}A`.padStart(43, 'x'), coGm: 'asked' });
		Object.assign(evening.room.seats.at(-1), { hero: 'Alda' });
	}
	const late = evening.join('late');
	evening.wait(4000);
	expect(late.status).toBe('full');
	first.stop();
	evening.wait(SILENCE_MS + 1000);
	expect(late.status).toBe('live');

	// The room has forgotten the first guest's numbers, which must not bring their recording to life.
	late.stop();
	evening.wait(SILENCE_MS);
	for (const message of evening.broker.carried.filter(({ device }) => device === 'first')) {
		evening.broker.deliver(message);
	}
	evening.wait();
	expect(evening.room.seats.map(({ guest }) => guest)).not.toContain(first.id);
});
