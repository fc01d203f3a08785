import { describe, expect, it } from 'vitest';
import { makeCardUrl } from '#lib/formats/tag-url.ts';
import { Replay } from '#lib/formats/trace/replay.ts';
import { findCard } from '#lib/party/tags.ts';
import { nameOwner } from '#lib/words/owners.ts';
import { VirtualGame } from '../../../../tests/support/virtual-game.ts';
import { HardwareCheck } from './check/hardware-check.svelte.ts';
import { TagPairing } from './tag-pairing.svelte.ts';
import { TagWriting } from './tag-writing.svelte.ts';

const ROOT = 'https://example.org/';
const ALDA = { kind: 'hero', id: 'Alda' };
const BREN = { kind: 'hero', id: 'Bren' };

async function setUp() {
	const room = new VirtualGame('Alda', 'Bren');
	const { game, reader, clock } = room;
	const [green, red] = [{ serial: '04:01' }, { serial: '04:02' }];
	game.hardware.tags.pair(ALDA, { green: green.serial, red: red.serial });
	await game.hardware.tags.start();
	const live = room.startFight([{ name: 'Dragon', count: 1, actions: ['bite', 'tail'] }]);
	const cardOf = (owner) => findCard(game.party.tagCards, owner);
	/** Returns the name that confirms the scan. */
	const scan = (tag, afterMs = 6000) => {
		clock.advanceSync(afterMs);
		reader.scan(tag);
		const owner = game.hardware.tags.accepted?.owner;
		return owner && nameOwner(game.party, owner);
	};
	return { room, game, reader, clock, live, green, red, cardOf, scan };
}

describe('pairing', () => {
	async function pairingBren() {
		const bench = await setUp();
		const pairing = new TagPairing(bench.game.hardware, BREN);
		bench.game.hardware.tags.capture((reading) => pairing.read(reading));
		return { ...bench, pairing };
	}

	it('needs two different readable tags, and changes nothing before it has them', async () => {
		const { pairing, scan, cardOf } = await pairingBren();
		scan({ serial: '04:03' });
		const problems = [{ serial: '04:03' }, { serial: '' }, { serial: '9', unreadable: true }].map(
			(tag) => (scan(tag), pairing.problem.code)
		);
		expect(problems).toEqual(['same-tag', 'no-serial', 'unreadable']);
		expect(cardOf(BREN)).toBeUndefined();
		scan({ serial: '04:04' });
		expect(cardOf(BREN).serials).toEqual({ green: '04:03', red: '04:04' });
	});

	it('takes another card’s tag only when told to, and may stop at one', async () => {
		const { pairing, scan, green, cardOf, live } = await pairingBren();
		scan(green);
		expect([pairing.problem.by, pairing.side, live.log.position]).toEqual([ALDA, 'green', 0]);
		pairing.accept(green.serial);
		pairing.useOneTag();
		expect([cardOf(ALDA).serials, cardOf(BREN).serials]).toEqual([
			{ red: '04:02' },
			{ any: '04:01' }
		]);
	});

	it('can undo a removal', async () => {
		const { game, cardOf } = await setUp();
		const before = cardOf(ALDA);
		const undo = game.hardware.tags.remove(ALDA);
		expect(cardOf(ALDA).serials).toEqual({});
		undo();
		expect(cardOf(ALDA)).toEqual(before);
	});
});

describe('a scan', () => {
	it('is confirmed only when it counts', async () => {
		const { scan, green, red, live } = await setUp();
		expect([scan(green), scan(green, 2800), scan(red, 2800)]).toEqual(['Alda', undefined, 'Alda']);
		expect(scan({ serial: '04:99' })).toBeUndefined();
		live.say({ do: 'pause' });
		expect([scan(green), live.log.position]).toEqual([undefined, 2]);
	});

	it('is known by its URL if not by its serial number', async () => {
		const { scan, cardOf, green, live } = await setUp();
		const url = makeCardUrl('https://elsewhere.example/', { card: cardOf(ALDA), side: 'red' });
		scan({ serial: '04:99', url });
		expect(live.fight.heroes[0].colour).toBe('red');
		scan({ ...green, url });
		expect(live.fight.heroes[0].colour).toBe('green');
	});

	it('spends an enemy’s actions one by one, and a GM’s tag does its job once', async () => {
		const { game, scan, live } = await setUp();
		const [dragon, done, next] = ['a', 'b', 'c'].map((serial) => ({ serial }));
		game.hardware.tags.pair({ kind: 'enemy', name: 'dragon' }, { any: 'a' });
		game.hardware.tags.pair({ kind: 'enemies-done' }, { any: 'b' });
		game.hardware.tags.pair({ kind: 'next-round' }, { any: 'c' });
		const counted = (...tags) => tags.map((tag) => scan(tag) !== undefined);
		expect(counted(dragon, dragon, dragon, done)).toEqual([true, true, false, false]);
		scan(next);
		scan(done, 500);
		scan(next, 500);
		expect([live.fight.round, live.log.position]).toEqual([2, 4]);
	});

	it('is a repeat or not by when it was made, however long it waited, in a replay too', async () => {
		const { game, clock, cardOf, live } = await setUp();
		clock.advanceSync(100_000);
		for (const madeAtMs of [10_000, 11_000, 60_000]) {
			game.hardware.tags.scan({ card: cardOf(ALDA), side: 'green' }, madeAtMs);
		}
		expect(live.log.steps.map(({ events }) => events[0].do)).toEqual(['act', 'flip']);

		let table;
		const replay = new Replay((set) => (table = set));
		live
			.trace()
			.split('\n')
			.forEach((line) => replay.feed(line));
		expect(table.log.steps).toEqual(live.log.steps);
	});
});

it('writes each side to its own tag, and asks about each that holds something', async () => {
	const { game, reader, clock, cardOf, green, red, live } = await setUp();
	green.text = red.text = 'Shopping list';
	const card = cardOf(ALDA);
	const writing = new TagWriting(game.hardware, card, ROOT);
	reader.hold(green);
	await writing.write();
	expect([writing.problem, green.text]).toEqual(['holds-data', 'Shopping list']);

	void writing.write(true);
	await clock.advance(100);
	expect([writing.sidesLeft, writing.progress]).toEqual([['red'], 'other-sticker']);
	reader.hold(red);
	await clock.advance(100);
	expect([writing.problem, red.text]).toEqual(['holds-data', 'Shopping list']);

	await writing.write(true);
	const urls = ['green', 'red'].map((side) => makeCardUrl(ROOT, { card, side }));
	expect([green.url, red.url, live.log.position]).toEqual([...urls, 0]);
});

it.each([
	[[], 'GGGGGGGGGG', 'RRRRRRRRRR'],
	[['add-foil'], 'GGRGGGGGRG', 'RRRRGRRRRR'],
	[['swap-sides'], 'RRRRRRRRRR', 'GGGGGGGGGG'],
	[['find-antenna', 'keep-apart'], 'GGGG!GGGGGGG', 'RRRRRRRR?R']
])('a check of tags advises %j after %s and %s', async (advice, ...stages) => {
	const { room, game, scan, green, red, live } = await setUp();
	const tags = { G: green, R: red, '!': { ...green, unreadable: true }, '?': { serial: '04:99' } };
	const check = new HardwareCheck(game.hardware, room.member('Alda'), 'tag');
	for (const scans of stages) {
		check.isCounting = true;
		for (const letter of scans) scan(tags[letter]);
	}
	expect([check.attempts.length, check.advice, live.log.position]).toEqual([20, advice, 0]);
});
