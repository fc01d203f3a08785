import { SvelteMap } from 'svelte/reactivity';
import { cardOf } from '#lib/cards/cards.ts';
import type { Link, LinkEvent, LinkStatus } from '#lib/devices/bluetooth/link.ts';
import type { Links } from '#lib/devices/bluetooth/links.ts';
import type { BluetoothProblem } from '#lib/devices/bluetooth/problem.ts';
import type { Packet } from '#lib/drivers/driver.ts';
import { m } from '#lib/messages/messages.js';
import type { Mounting } from '#lib/motion/types.ts';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import { findMember, type Member, type PairedSensor, updateMember } from '#lib/party/party.ts';
import type { Pose } from '#lib/pose.ts';
import type { Game } from './game.svelte.ts';
import type { LiveTable } from './live-table.svelte.ts';

const LOW_BATTERY_PERCENT = 15;

/** A link as the screen sees it. */
export class Sensor {
	status: LinkStatus;
	battery: number | undefined;
	/** Its card is being paired or identified, so its moves are not the hero's. */
	isBorrowed = $state(false);

	/** Takes a packet to the fight. Worked out ahead, as hundreds arrive each second. */
	forward: ((packet: Packet) => void) | undefined;

	readonly link: Link;

	constructor(link: Link) {
		this.link = link;
		this.status = $state(link.status);
		this.battery = $state(link.battery);
	}

	get isBatteryLow(): boolean {
		return this.battery !== undefined && this.battery <= LOW_BATTERY_PERCENT;
	}
}

/** Connects the party's sensors to its running fight. Links outlive fights and pages. */
export class SensorHub {
	readonly #game: Game;
	readonly #byDevice = new SvelteMap<string, Sensor>();
	#restoreTried: string[] = [];
	#links: Promise<Links> | undefined;
	#pairedWith: LiveTable | undefined;
	#paired: string[] = [];
	#isSyncing = false;

	constructor(game: Game) {
		this.#game = game;
	}

	/** The member's sensor, unless it still has to be picked again after a reload. */
	of(member: Member | undefined): Sensor | undefined {
		return member?.sensor && this.#byDevice.get(member.sensor.deviceId);
	}

	/** Not reactive: samples must cause no rendering. */
	lyingPose(member: Member): Pose | undefined {
		return member.sensor && this.of(member)?.link.lyingPose(member.sensor);
	}

	wearerOf({ link }: Sensor): Member | undefined {
		return this.#game.party.members.find((member) => member.sensor?.deviceId === link.id);
	}

	/** Opens the browser's chooser. The sensor comes borrowed: `pair` it or `giveBack` it. */
	async choose(): Promise<Outcome<Sensor, BluetoothProblem>> {
		const chosen = await (await this.#loadLinks()).choose();
		if (!chosen.ok) return chosen;
		return succeed(this.borrow(this.#adopt(chosen.value)));
	}

	/** As `choose`, for a device that has been chosen already. It may still be connecting. */
	async recall(deviceId: string): Promise<Outcome<Sensor, BluetoothProblem>> {
		const link = await (await this.#loadLinks()).restore(deviceId);
		return link ? succeed(this.borrow(this.#adopt(link))) : fail('connect-failed');
	}

	isLinked(deviceId: string): boolean {
		return this.#byDevice.has(deviceId);
	}

	borrow(sensor: Sensor): Sensor {
		sensor.isBorrowed = true;
		this.sync();
		return sensor;
	}

	giveBack(sensor: Sensor): void {
		sensor.isBorrowed = false;
		this.sync();
	}

	/** Gives the sensor to a hero, as newly stuck on. Whoever wore it before no longer does. */
	pair(hero: string, sensor: Sensor, mounting: Mounting): void {
		const { id: deviceId, name: deviceName, driver } = sensor.link;
		const wearer = this.wearerOf(sensor);
		sensor.isBorrowed = true;
		if (wearer) this.#setSensor(wearer.id, undefined);
		this.#setSensor(hero, undefined);
		this.#setSensor(hero, { deviceId, deviceName, input: driver.name, ...mounting });
		this.giveBack(sensor);
	}

	/** The borrowed sensor is the one that has been on this member's card all along. */
	recognise(member: Member, sensor: Sensor): void {
		const wearer = this.wearerOf(sensor);
		if (member.sensor && wearer?.id !== member.id) {
			// Whoever was thought to wear it keeps their calibration, and has to pick again.
			if (wearer?.sensor) this.#setSensor(wearer.id, { ...wearer.sensor, deviceId: '' });
			// Pairing it anew with the fight drops what was learned of the other sensor's gyro.
			this.#paired = this.#paired.filter((hero) => hero !== member.id);
			this.#setSensor(member.id, { ...member.sensor, deviceId: sensor.link.id });
		}
		this.giveBack(sensor);
	}

	/** Takes a member's sensor away, and offers to undo that. */
	remove({ id, name, sensor }: Member): void {
		const game = this.#game;
		const partyId = game.party.id;
		this.#setSensor(id, undefined);
		const run = (): void => {
			const isTaken = game.party.members.some((each) => each.sensor?.deviceId === sensor?.deviceId);
			if (game.party.id === partyId && !isTaken) this.#setSensor(id, sensor);
		};
		game.notices.show(m.sensor_removed({ name }), { label: m.undo(), run });
	}

	/** Brings the links and the fight in line with the party. */
	sync(): void {
		if (this.#isSyncing) return;
		this.#isSyncing = true;
		const { party, live, isActive } = this.#game;
		for (const [id, sensor] of this.#byDevice) {
			if (isActive && (sensor.isBorrowed || this.wearerOf(sensor))) continue;
			sensor.link.close();
			this.#byDevice.delete(id);
		}
		if (isActive) {
			for (const member of party.members) void this.#restore(member);
			if (live) this.#syncFight(live);
			for (const member of party.members) {
				const mayAct = live?.order.now.some(({ id }) => id === member.id) ?? false;
				this.of(member)?.link.setTurnLight(mayAct);
			}
		} else this.#restoreTried = [];
		for (const sensor of this.#byDevice.values()) sensor.forward = this.#routeOf(sensor);
		this.#isSyncing = false;
	}

	#syncFight(live: LiveTable): void {
		if (this.#pairedWith !== live) this.#paired = [];
		this.#pairedWith = live;
		for (const { id: hero } of live.fight.heroes) {
			const member = findMember(this.#game.party, hero);
			const { input } = cardOf(live.cards, hero);
			if (!member?.sensor) {
				if (input !== undefined && input !== 'pose') live.say({ do: 'unpair', hero });
				continue;
			}
			if (input === undefined || !this.#paired.includes(hero)) {
				const { input, greenUp, edge } = member.sensor;
				live.say({ do: 'pair', hero, input, greenUp, edge, lies: this.lyingPose(member) });
				this.#paired.push(hero);
			}
			const sensor = this.of(member);
			const up = sensor?.status === 'up' && !sensor.isBorrowed;
			if (up === (cardOf(live.cards, hero).linkLost ?? false))
				live.feed({ kind: 'link', hero, up });
		}
	}

	#setSensor(hero: string, sensor: PairedSensor | undefined): void {
		this.#game.changeParty(updateMember(this.#game.party, hero, { sensor }));
	}

	async #restore({ sensor }: Member): Promise<void> {
		if (!sensor || this.#game.devices.bluetoothProblem) return;
		if (this.#byDevice.has(sensor.deviceId) || this.#restoreTried.includes(sensor.deviceId)) return;
		this.#restoreTried.push(sensor.deviceId);
		const link = await (await this.#loadLinks()).restore(sensor.deviceId);
		if (!link) return;
		this.#adopt(link);
		this.sync();
	}

	#adopt(link: Link): Sensor {
		this.#restoreTried = this.#restoreTried.filter((id) => id !== link.id);
		const known = this.#byDevice.get(link.id);
		if (known) return known;
		const sensor = new Sensor(link);
		this.#byDevice.set(link.id, sensor);
		link.listen((event) => this.#hear(sensor, event));
		return sensor;
	}

	#hear(sensor: Sensor, event: LinkEvent): void {
		if (event.kind !== 'packet') {
			sensor.status = sensor.link.status;
			sensor.battery = sensor.link.battery;
			return this.sync();
		}
		sensor.forward?.(event.packet);
	}

	#routeOf(sensor: Sensor): Sensor['forward'] {
		const { live } = this.#game;
		const hero = this.wearerOf(sensor)?.id;
		if (!live || hero === undefined || sensor.isBorrowed) return undefined;
		if (cardOf(live.cards, hero).input !== sensor.link.driver.name) return undefined;
		return ({ t, bytes, characteristic }) =>
			live.feed({ kind: 'packet', hero, bytes, characteristic }, t * 1000);
	}

	#loadLinks(): Promise<Links> {
		return (this.#links ??= this.#game.devices.loadLinks());
	}
}
