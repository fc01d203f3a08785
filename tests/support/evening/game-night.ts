/** A real `Game` in a room with sensors, a camera, a reader of tags and guests. A hero's id is their name. */
import { setImmediate } from 'node:timers/promises';
import * as v from 'valibot';
import { createCards, GM } from '#lib/cards/cards.ts';
import { Links } from '#lib/devices/bluetooth/links.ts';
import type { CameraEvent } from '#lib/devices/camera/camera.ts';
import { cardsSchema } from '#lib/formats/cards-schema.ts';
import { Game } from '#lib/game/game.ts';
import { Intermission } from '#lib/game/intermission.ts';
import { LiveTable } from '#lib/game/live-table.ts';
import { muster } from '#lib/game/muster.ts';
import { GM_MARKER } from '#lib/party/markers.ts';
import { createParty, type Party } from '#lib/party/party.ts';
import type { Colour } from '#lib/pose.ts';
import type { EnemyGroup } from '#lib/rules/enemy-groups.ts';
import type { Mode } from '#lib/rules/fight.ts';
import { spotsAround } from '#lib/simulator/camera/scene.ts';
import { viewpointOf } from '#lib/simulator/camera/viewpoint.ts';
import { detectCards, type PaperCard } from '#lib/simulator/camera/virtual-detector.ts';
import { Random } from '#lib/simulator/physics/random.ts';
import { VirtualCard } from '#lib/simulator/physics/virtual-card.ts';
import { VirtualClock } from '#lib/simulator/radio/virtual-clock.ts';
import { VirtualDevice } from '#lib/simulator/radio/virtual-device.ts';
import { VirtualRadio } from '#lib/simulator/radio/virtual-radio.ts';
import { VirtualTagReader } from '#lib/simulator/radio/virtual-tag-reader.ts';
import { BUSY_AIR, pairByFlipping, SENSOR_KINDS } from '../simulated-table.ts';
import { Guests } from './guests.ts';

export type Means = 'camera' | 'sensor' | 'guest' | 'tag' | 'buttons';

const PICTURE = { width: 1920, height: 1080 };
const FRAME_MS = 100;
const SLICE_S = 0.5;
const RELOAD_S = 2;
const PLACES = 8;

export class GameNight {
	game!: Game;
	/** Those that something follows, the GM's included. */
	readonly cards = new Map<string, VirtualCard>();
	readonly means = new Map<string, Means>();
	readonly #clock = new VirtualClock();
	readonly #radio = new VirtualRadio(this.#clock);
	readonly #guests = new Guests(this.#clock);
	readonly #sensors = new Map<string, VirtualDevice>();
	readonly #papers = new Map<string, PaperCard>();
	readonly #random: Random;
	#reader!: VirtualTagReader;
	#cameraChoice = { isOn: false };
	#showFrame: ((event: CameraEvent) => void) | undefined;
	#startedAt = 0;

	constructor(seed: number, mode: Mode) {
		const random = (this.#random = new Random(seed));
		this.#openPage({ ...createParty('party'), mode, game: undefined });
		const viewpoint = viewpointOf({
			...PICTURE,
			distanceM: random.between(1.05, 1.3),
			elevationDeg: random.between(35, 85),
			fieldDeg: random.between(68, 80)
		});
		const film = () => {
			const markers = detectCards([...this.#papers.values()], viewpoint, random, this.t);
			this.#showFrame?.({ kind: 'frame', frame: { ...PICTURE, markers, brightness: 0.6 } });
			this.#clock.after(FRAME_MS, film);
		};
		film();
	}

	get t(): number {
		return this.#clock.now() / 1000;
	}

	async waitUntil(t: number): Promise<void> {
		for (let leftS = t - this.t; leftS > 0; leftS -= SLICE_S) {
			this.#clock.advanceSync(Math.min(leftS, SLICE_S) * 1000);
			await setImmediate();
		}
	}

	/** A player, or the GM, sits down and is set up as they would be on screen. */
	async arrive(id: string, means: Means): Promise<void> {
		const { game } = this;
		const place = this.means.size;
		this.means.set(id, means);
		const members = [...game.party.members, { id, name: id, marker: place }];
		if (id !== GM) game.changeParty({ ...game.party, members });
		if (means === 'tag') {
			game.hardware.tags.pair({ kind: 'hero', id }, { green: `${id}-green`, red: `${id}-red` });
			await game.hardware.tags.start();
		}
		if (means === 'tag' || means === 'buttons') return;

		const card = new VirtualCard({
			seed: this.#random.seed(),
			manner: 'sloppy',
			isBare: means === 'camera'
		});
		this.cards.set(id, card);
		if (means === 'sensor') return this.#pairSensor(id, card);
		if (means === 'guest') return this.#guests.join(id, card);
		const spot = spotsAround(PLACES, 0.3, 0.14)[place]!;
		this.#papers.set(id, { number: id === GM ? GM_MARKER : place, card, spot });
	}

	async startCamera(): Promise<void> {
		const camera = await this.game.hardware.loadCamera();
		const leave = camera.aim();
		await this.waitUntil(this.t + 2);
		camera.start();
		leave();
	}

	startFight(enemies: EnemyGroup[]): LiveTable {
		const { game } = this;
		const log = { start: muster(game, enemies), steps: [], position: 0 };
		this.#startedAt = this.#clock.now();
		const live = new LiveTable({
			log,
			cards: createCards(),
			clock: this.#clock,
			startedAt: this.#startedAt
		});
		game.seat({ ...game.party, runningFight: `fight at ${this.#startedAt}` }, live);
		return live;
	}

	endFight(): void {
		this.game.seat({ ...this.game.party, runningFight: undefined });
	}

	scan(hero: string, colour: Colour): void {
		this.#reader.scan({ serial: `${hero}-${colour}` });
	}

	/** Out of the camera's sight, the radio's range or the network. */
	setAway(id: string, isAway: boolean): void {
		this.#sensors.get(id)?.setFaults({ outOfRange: isAway });
		this.#guests.setOnline(id, !isAway);
		const paper = this.#papers.get(id);
		if (paper) paper.hiddenUntil = isAway ? Infinity : 0;
	}

	/** Only what the app stores outlives this. */
	async reload(): Promise<void> {
		const { party, live, intermission } = this.game;
		const stored = JSON.parse(
			JSON.stringify({
				party,
				log: live?.journal,
				cards: live?.cards,
				kept: intermission?.keep(party.id)
			})
		);
		this.game.seat(party, undefined, false);
		this.#guests.stopHosting();
		await this.waitUntil(this.t + RELOAD_S);
		const [clock, startedAt] = [this.#clock, this.#startedAt];
		const cards = live && v.parse(cardsSchema, stored.cards);
		this.#openPage(
			stored.party,
			cards && new LiveTable({ log: stored.log, cards, clock, startedAt })
		);
		const resumed = Intermission.resume(clock, party.id, stored.kept);
		if (resumed) this.game.resumeIntermission(resumed);
		await this.game.hardware.loadCamera();
		await this.waitForLinks();
	}

	async waitForLinks(): Promise<void> {
		const { sensors, pairings } = this.game.hardware;
		const isUp = () =>
			pairings.holders.every((each) => !each.sensor || sensors.of(each)?.status === 'up');
		for (const until = this.t + 60; !isUp(); await this.#clock.advance(200))
			if (this.t > until) throw new Error('A sensor did not come back');
		await this.waitUntil(this.t + 2);
	}

	#openPage(party: Party, live?: LiveTable): void {
		const links = new Links(this.#radio, this.#clock);
		const watch = (_: unknown, tell: (event: CameraEvent) => void) => {
			queueMicrotask(() => {
				tell({ kind: 'open', stream: {} as MediaStream, lens: 'front', lenses: [] });
				this.#showFrame = tell;
			});
			return () => (this.#showFrame = undefined);
		};
		const memory = {
			read: () => this.#cameraChoice,
			write: (choice) => (this.#cameraChoice = choice)
		};
		const reader = (this.#reader = new VirtualTagReader());
		if (party.tagCards.length > 0) void reader.start();
		this.game = new Game(party, {
			clock: this.#clock,
			loadLinks: async () => links,
			loadTagReader: async () => reader,
			camera: { memory, load: async () => ({ watch }) }
		});
		this.game.seat(party, live);
		this.#guests.host(this.game);
	}

	async #pairSensor(id: string, card: VirtualCard): Promise<void> {
		const { sensors } = this.game.hardware;
		const kind = this.#random.pick(Object.values(SENSOR_KINDS));
		const air = new Random(this.#random.seed());
		const device = new VirtualDevice(kind.create(card), {
			id,
			clock: this.#clock,
			random: () => air.between(0, 1)
		});
		device.setFaults({ ...BUSY_AIR, ...kind.faults });
		this.#sensors.set(id, device);
		this.#radio.willPick(device);
		const link = await this.#clock.finish(sensors.choose());
		if (!link.ok) throw new Error(`${id} did not connect: ${link.problem}`);
		sensors.pair(id, link.value, await pairByFlipping(this, card, link.value));
	}
}
