import { SvelteSet } from 'svelte/reactivity';
import { cardOf, createCards, GM } from '#lib/cards/cards.ts';
import { clamp } from '#lib/clamp.ts';
import type { Pixels } from '#lib/devices/camera/picture.ts';
import { webCamera } from '#lib/devices/camera/web-camera.ts';
import { realDevices } from '#lib/devices/devices.ts';
import { Game } from '#lib/game/game.ts';
import { LiveTable } from '#lib/game/live-table.ts';
import { m } from '#lib/messages/messages.js';
import { succeed } from '#lib/outcome.ts';
import { GM_MARKER } from '#lib/party/markers.ts';
import { createParty } from '#lib/party/party.ts';
import type { Colour } from '#lib/pose.ts';
import { markerId } from '#lib/sight/numbers.ts';
import { paintFace } from '#lib/simulator/camera/painter.ts';
import type { StandName } from '#lib/simulator/camera/stands.ts';
import type { Handling } from '#lib/simulator/physics/hand.ts';
import { VirtualCard } from '#lib/simulator/physics/virtual-card.ts';
import { watch } from '../../kit/watch.ts';
import { CAST, createAmbush } from '../cast.ts';
import { foeNames } from '../words.ts';
import { Film, newPen, type PaperCard } from './film.ts';

const FRAME_MS = 60;
/** A hand takes this long to reach a card, and to leave it. */
const REACH_S = 0.2;
/** Presses beyond this are dropped, or a card would go on moving long after the last one. */
const LONGEST_QUEUE_S = 4;

export interface PaperPlayer extends PaperCard {
	id: string;
	name: string;
	card: VirtualCard;
	/** When a hand comes to the card, and when it is done. */
	hand: { from: number; until: number };
}

const now = (): number => performance.now() / 1000;

/** A game of its own, whose camera films painted cards. From the picture on, all of it is real. */
export class FilmedTable {
	readonly game: Game;
	readonly live: LiveTable;
	readonly players: PaperPlayer[];
	/** The ids of the players whose card a hand is resting on. */
	readonly covered = new SvelteSet<string>();

	readonly stand: StandName;
	readonly #film: Film;

	constructor(stand: StandName = 'tablet') {
		this.stand = stand;
		this.#film = new Film(stand, CAST.length);
		const start = createAmbush('sequential', foeNames());
		const members = CAST.map(({ id }, marker) => ({ id, name: id, marker }));
		this.players = [
			...CAST.map(({ id, colour }, marker) => playerOf(marker, id, id, marker, colour)),
			playerOf(CAST.length, GM, m.print_gm(), GM_MARKER, 'green')
		];

		const camera = webCamera(() =>
			Promise.resolve(succeed({ stream: this.#film.stream(), lens: '', lenses: [] }))
		);
		const devices = {
			...realDevices(),
			camera: {
				memory: { read: () => ({ isOn: true }), write: () => undefined },
				load: () => Promise.resolve(camera)
			}
		};
		const { clock } = devices;
		const log = { start, steps: [], position: 0 };
		this.game = watch(new Game({ ...createParty('virtual'), members }, devices));
		this.live = watch(new LiveTable({ log, cards: createCards(), clock, startedAt: clock.now() }));
	}

	/** Films the table until the returned function is called. */
	run(): () => void {
		const { game, live } = this;
		this.#paint();
		const timer = setInterval(() => this.#paint(), FRAME_MS);
		game.seat(game.party, live);
		return () => {
			clearInterval(timer);
			game.seat(game.party, undefined, false);
		};
	}

	/** Until each card has been seen at rest, a move would be taken for how it lies straight. */
	get isReady(): boolean {
		return this.players.every(({ id }) => cardOf(this.live.view.cards, id).heading);
	}

	perform({ card, hand }: PaperPlayer, move: Handling): void {
		if (hand.until > now() + LONGEST_QUEUE_S) return;
		if (hand.until < now()) hand.from = now();
		hand.until = card.perform(move, now() + REACH_S);
	}

	straighten(): void {
		for (const player of this.players) if (player.card.pose.sideways) this.perform(player, 'turn');
	}

	knock(): void {
		this.#film.knock();
	}

	#paint(): void {
		const t = now();
		this.#film.paint(
			this.players.map((player) => {
				const { id, card, hand } = player;
				const place = card.placeAt(t);
				const moving = clamp(Math.min(t - hand.from, hand.until + REACH_S - t) / REACH_S, 0, 1);
				// A card that is held up is held by its edge.
				const reach = this.covered.has(id) ? 1 : moving * (place.heightM > 0.05 ? 0.85 : 1);
				return { paper: player, place, reach };
			})
		);
	}
}

/** A canvas cannot use the theme's variables by name. */
function inksOf(face: Colour | 'gm'): { paper: string; ink: string } {
	const theme = getComputedStyle(document.documentElement);
	return {
		paper: theme.getPropertyValue(`--${face}`),
		ink: theme.getPropertyValue(`--on-${face}`)
	};
}

function playerOf(
	place: number,
	id: string,
	name: string,
	marker: number,
	colour: Colour
): PaperPlayer {
	const face = (side: Colour): Pixels =>
		paintFace(newPen(1, 1), {
			id: markerId(marker, side),
			name,
			...inksOf(id === GM ? 'gm' : side)
		});
	return {
		id,
		name,
		card: new VirtualCard({ seed: place, colour, isBare: true }),
		faces: { green: face('green'), red: face('red') },
		hand: { from: -Infinity, until: -Infinity }
	};
}
