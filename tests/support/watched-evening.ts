/** Paper cards before several simulated cameras at once: the GM's own, and phones that join by the code. */
import type { Camera } from '#lib/devices/camera/camera.ts';
import { Hardware } from '#lib/game/hardware.ts';
import { cameraRoomOf } from '#lib/sharing/host/room.ts';
import { newKey } from '#lib/sharing/wire/keys.ts';
import { cardNumber } from '#lib/sight/numbers.ts';
import { spotsAround } from '#lib/simulator/camera/scene.ts';
import { type Viewpoint, viewpointOf } from '#lib/simulator/camera/viewpoint.ts';
import { detectCards, type PaperCard } from '#lib/simulator/camera/virtual-detector.ts';
import { Random } from '#lib/simulator/physics/random.ts';
import { VirtualCard } from '#lib/simulator/physics/virtual-card.ts';
import { SharedEvening } from './shared-evening.ts';

export const HEROES = ['Alda', 'Bren', 'Cyra'];
const PICTURE = { width: 1920, height: 1080 };
const FRAME_MS = 100;
const SAMPLE_MS = 20;
const NO_FIGHT = { view: undefined, say: () => undefined, listen: () => () => undefined };

export interface Watcher {
	viewpoint: Viewpoint;
	/** By card number. At 0 the card is hidden from this camera. */
	clarities: number[];
	tell?: Parameters<Camera['watch']>[1];
}

export class WatchedEvening extends SharedEvening {
	readonly papers: (PaperCard & { card: VirtualCard })[];
	readonly #watchers: Watcher[] = [];
	readonly #samplers: (() => void)[] = [];
	readonly #random: Random;

	constructor(seed: number) {
		super(HEROES, [{ id: 'troll', name: 'Troll' }]);
		this.startHost(cameraRoomOf({ ...this.room, cameraKey: newKey() }));
		this.#random = new Random(seed);
		this.papers = spotsAround(HEROES.length, 0.3, 0.15).map((spot, number) => {
			return { spot, number, card: new VirtualCard({ seed: this.#random.seed(), isBare: true }) };
		});
	}

	/** Any `device` but `own` is a phone. Each stands at another side of the table. */
	async watchBy(device: string, clarity: number): Promise<Watcher> {
		const stand = { ...PICTURE, distanceM: 1.1, elevationDeg: this.#random.between(40, 70) };
		const watcher: Watcher = {
			viewpoint: viewpointOf({ ...stand, azimuthDeg: 140 * this.#watchers.length }),
			clarities: HEROES.map(() => clarity)
		};
		const watch = (_lens, tell) => ((watcher.tell = tell), () => (watcher.tell = undefined));
		const memory = { read: () => ({ isOn: true }), write: () => undefined };
		const camera = { memory, load: async () => ({ watch }) };
		if (device === 'own') Object.assign(this.game.devices, { camera });
		await (device === 'own' ? this.game.hardware : this.#phone(device, camera)).loadCamera();
		this.#watchers.push(watcher);
		return watcher;
	}

	/** Puts a motion sensor on a card. It falls silent well before its link is found to be down. */
	sense(hero: string): { isSilent: boolean; setUp(isUp: boolean): void } {
		const { card } = this.papers[HEROES.indexOf(hero)]!;
		const { sources } = this.game.hardware;
		const setup = { input: 'motion', ...card.mounting };
		const offer = { hero, id: 'sensor', setup, sees: 'turns' as const, isUp: true };
		let announce;
		sources.add({ offers: () => [{ ...offer }], listen: (listener) => (announce = listener) });
		// As in the app, sensors come before the phones, and so win a tie.
		this.startHost(this.room);
		const sensor = { isSilent: false, setUp: (isUp) => ((offer.isUp = isUp), announce()) };
		this.#samplers.push(() => {
			const sample = card.read(this.clock.now() / 1000);
			if (!sensor.isSilent) sources.feed(offer.id, { kind: 'sample', hero, ...sample });
		});
		return sensor;
	}

	film(seconds: number): void {
		for (let ms = 0; ms < 1000 * seconds; ms += FRAME_MS) {
			for (let step = 0; step < FRAME_MS / SAMPLE_MS; step++) {
				this.wait(SAMPLE_MS);
				for (const sample of this.#samplers) sample();
			}
			for (const { viewpoint, clarities, tell } of this.#watchers) {
				const markers = detectCards(this.papers, viewpoint, this.#random, this.clock.now() / 1000)
					.map((marker) => ({ ...marker, clarity: clarities[cardNumber(marker)]! }))
					.filter(({ clarity }) => clarity > 0);
				tell?.({ kind: 'frame', frame: { ...PICTURE, brightness: 0.6, markers } });
			}
		}
	}

	move(hero: string, how: 'flip' | 'turn'): void {
		this.papers[HEROES.indexOf(hero)]!.card.perform(how, this.clock.now() / 1000);
		this.film(2);
	}

	#phone(device: string, camera): Hardware {
		const hardware = new Hardware({ ...this.game.devices, camera }, NO_FIGHT, () => undefined);
		const clarityOf = (hero: string) => hardware.sources.chosenFor(hero)?.clarity;
		hardware.sources.connect(this.join(device, { clarityOf }).cards);
		hardware.pairings.show(this.game.party, true);
		return hardware;
	}
}
