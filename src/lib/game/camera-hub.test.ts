import { expect, it } from 'vitest';
import { cardOf, createCards, GM } from '#lib/cards/cards.ts';
import { GM_MARKER } from '#lib/party/markers.ts';
import { createParty } from '#lib/party/party.ts';
import { spotsAround } from '#lib/simulator/camera/scene.ts';
import { viewpointOf } from '#lib/simulator/camera/viewpoint.ts';
import { detectCards } from '#lib/simulator/camera/virtual-detector.ts';
import { Random } from '#lib/simulator/physics/random.ts';
import { VirtualCard } from '#lib/simulator/physics/virtual-card.ts';
import { VirtualClock } from '#lib/simulator/radio/virtual-clock.ts';
import { adviceOn, praiseOf } from '#lib/ui/camera/advice.ts';
import { cameraHint } from '#lib/ui/camera/hint.ts';
import { Game } from './game.ts';
import { LiveTable } from './live-table.ts';
import { muster } from './muster.ts';

const PICTURE = { width: 1920, height: 1080 };
const plain = (text) => text?.replace(/\p{Cf}/gu, '');

async function setUp(choice = { isOn: false }) {
	const [clock, random] = [new VirtualClock(), new Random(1)];
	const viewpoint = viewpointOf({ ...PICTURE, distanceM: 1, elevationDeg: 50 });
	const [alda, bren, gm] = spotsAround(3, 0.3, 0.15).map((spot, seed) => {
		return { spot, number: [0, 1, GM_MARKER][seed], card: new VirtualCard({ seed, isBare: true }) };
	});
	const lens = { choice };
	const watch = (id, tell, wanted) => {
		Object.assign(lens, { id, tell, wanted });
		return () => (lens.tell = undefined);
	};
	const memory = { read: () => lens.choice, write: (latest) => (lens.choice = latest) };
	const party = { ...createParty('p'), members: ['Alda', 'Bren'].map((id) => ({ id, name: id })) };
	const game = new Game(party, { clock, camera: { memory, load: async () => ({ watch }) } });
	const log = { start: muster(game, []), steps: [], position: 0 };
	const live = new LiveTable({ log, cards: createCards(), clock, startedAt: clock.now() });
	game.seat(party, live);
	const camera = await game.hardware.loadCamera();

	function film(seconds, { brightness = 0.6, isRepeat = false, clarity = 0.8 } = {}) {
		lens.tell({ kind: 'open', stream: {}, lens: lens.id ?? 'front', lenses: [] });
		let frame;
		for (let count = 0; count < 10 * seconds; count++) {
			clock.advanceSync(100);
			const markers = detectCards([alda, bren, gm], viewpoint, random, clock.now() / 1000).map(
				(marker) => ({ ...marker, clarity })
			);
			lens.tell({ kind: 'frame', frame: (frame = { ...PICTURE, markers, brightness, isRepeat }) });
		}
		return frame;
	}
	function turn({ card }) {
		card.perform('turn', clock.now() / 1000);
		film(2);
	}
	const tapped = () => live.fight.heroes.filter((hero) => hero.tapped).map(({ id }) => id);
	return { game, live, camera, lens, film, turn, tapped, alda, bren, gm };
}

it('finds the card of a hero who sits out after a reload, and soon stops looking for an absent one', async () => {
	const { game, camera, lens, film, alda, bren } = await setUp({ isOn: true });
	const members = game.party.members.map((member) => ({ ...member, sitsOut: true }));
	game.changeParty({ ...game.party, members });
	bren.hiddenUntil = Infinity;
	film(1);
	expect(lens.wanted().cards).toEqual([alda.number, bren.number, GM_MARKER]);
	film(10);
	expect(lens.wanted().cards).toEqual([alda.number, GM_MARKER]);
	expect(camera.offers().map(({ hero }) => hero)).toEqual(['Alda', GM]);
});

it('only shows its picture until it is started, and remembers that it was', async () => {
	const { camera, lens, film, turn, tapped, alda } = await setUp();
	expect(lens.tell).toBeUndefined();
	const leave = camera.aim();
	film(1);
	turn(alda);
	expect(tapped()).toEqual([]);
	expect(camera.start()).toEqual([
		['Alda', 'green'],
		['Bren', 'green']
	]);
	leave();
	film(1);
	turn(alda);
	expect([tapped(), lens.choice]).toEqual([['Alda'], { lens: 'front', isOn: true }]);
	camera.stop();
	expect([lens.tell, lens.choice]).toEqual([undefined, { lens: 'front', isOn: false }]);
});

it('resumes with the same lens, and lets go of it in a tab that only follows', async () => {
	const { game, live, lens, film, turn, alda, bren, gm } = await setUp({
		lens: 'back',
		isOn: true
	});
	expect(lens.id).toBe('back');
	film(1);
	[alda, bren].forEach(turn);
	expect(live.view.order.phase).toBe('enemies');
	turn(gm);
	expect([live.view.order.phase, cardOf(live.cards, GM).pose.sideways]).toEqual(['end', true]);
	game.seat(game.party, live, false);
	expect([lens.tell, lens.choice.isOn]).toEqual([undefined, true]);
});

it('names a card that has long been hidden, and reads it when it is back', async () => {
	const { game, film, turn, tapped, bren } = await setUp({ isOn: true });
	film(1);
	bren.hiddenUntil = Infinity;
	turn(bren);
	film(5);
	expect(cameraHint(game.hardware)).toBeUndefined();
	film(2);
	expect(plain(cameraHint(game.hardware).text)).toContain('cannot read these cards now: Bren.');
	bren.hiddenUntil = 0;
	film(1);
	expect([cameraHint(game.hardware), tapped()]).toEqual([undefined, ['Bren']]);
});

it('holds nothing up while its tab is hidden, and catches up after', async () => {
	const { game, live, lens, film, turn, tapped, alda } = await setUp({ isOn: true });
	film(1);
	lens.tell({ kind: 'problem', problem: 'hidden' });
	expect(cardOf(live.cards, 'Alda').source.isUp).toBe(false);
	expect(cameraHint(game.hardware).text).toContain('while this tab is hidden');
	turn(alda);
	expect([cameraHint(game.hardware), tapped()]).toEqual([undefined, ['Alda']]);
});

it('says what is wrong with the picture', async () => {
	const { camera, film, alda, bren, gm } = await setUp();
	const advice = (brightness) =>
		adviceOn(film(2, { brightness }), camera.watchedCards()).lines.map(plain);
	camera.aim();
	gm.hiddenUntil = Infinity;
	expect(advice()).toEqual([]);
	expect(praiseOf(camera.watchedCards())).toContain('The GM’s card has not been found');
	bren.hiddenUntil = Infinity;
	expect(advice(0.1)).toEqual([
		'It is too dark. Light the table.',
		expect.stringMatching(/^Not found: Bren\./)
	]);
	alda.number = 40;
	expect(advice()).toEqual(['These cards were printed for other heroes.']);
});

it('a picture that never changes does not pass for a still table', async () => {
	const { game, camera, film } = await setUp({ isOn: true });
	const clarities = () => camera.offers().map(({ clarity }) => clarity);
	film(20);
	expect([cameraHint(game.hardware), clarities()]).toEqual([undefined, [0.8, 0.8, 0.8]]);
	film(21, { isRepeat: true });
	expect(cameraHint(game.hardware).text).toContain('may be frozen');
	film(61, { isRepeat: true });
	expect([cameraHint(game.hardware).text, clarities()]).toEqual([
		expect.stringContaining('may be frozen'),
		[0, 0, 0]
	]);
	film(1);
	expect(cameraHint(game.hardware)).toBeUndefined();
});

async function startWithoutBren() {
	const table = await setUp();
	table.camera.aim();
	table.bren.hiddenUntil = Infinity;
	table.film(1);
	table.camera.start();
	return table;
}

it('a card that turns up in a fight is not taken as straight until somebody says so', async () => {
	const { game, live, film, turn, tapped, bren } = await startWithoutBren();
	game.say({ do: 'set', hero: 'Bren', colour: 'red' });
	turn(bren);
	bren.hiddenUntil = 0;
	film(1);
	turn(bren);
	expect(tapped()).toEqual([]);
	const { text, action } = cameraHint(game.hardware);
	expect(plain(text)).toContain('now sees Bren,');
	action.run();
	film(1);
	expect(live.fight.heroes[1].colour).toBe('green');
	turn(bren);
	expect([cameraHint(game.hardware), tapped()]).toEqual([undefined, ['Bren']]);
});

it('a card that is laid down in a break is followed with no touch', async () => {
	const { game, camera, film, bren } = await startWithoutBren();
	game.seat(game.party, undefined);
	bren.hiddenUntil = 0;
	film(1);
	expect(camera.offers().map(({ hero }) => hero)).toEqual(['Alda', 'Bren', GM]);
});
