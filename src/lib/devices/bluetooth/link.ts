import { createNanoEvents } from 'nanoevents';
import type { Clock } from '#lib/clock.ts';
import type { Driver, Packet, Reading } from '#lib/drivers/driver.ts';
import { faceUp } from '#lib/motion/mounting.ts';
import type { Mounting } from '#lib/motion/types.ts';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import type { Pose } from '#lib/pose.ts';
import type { Connector, Session } from './connector.ts';
import type { BluetoothProblem } from './problem.ts';
import { unlessAborted } from './queue.ts';
import { ForgottenError, type RadioDevice } from './radio.ts';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 15_000;
const BATTERY_POLL_MS = 60_000;
/** Every sensor sends something at least once in two seconds, even at rest. */
const SILENT_AFTER_SECONDS = 5;

/**
 * A link is `up` while packets arrive. `connecting` means that it has not been up yet. A `lost` one
 * comes back by itself, and a `forgotten` one in most browsers only once a chooser has been opened.
 */
export type LinkStatus = 'connecting' | 'up' | 'lost' | 'forgotten';

export type LinkEvent =
	| { kind: 'packet'; packet: Packet; readings: Reading[] }
	| { kind: 'status' }
	| { kind: 'battery' };

/** A sensor that keeps itself connected until it is closed. */
export interface Link {
	readonly id: string;
	/** Not unique: sensors of one make often share a name. */
	readonly name: string;
	readonly driver: Driver;
	readonly status: LinkStatus;
	/** In percent, if the sensor has told. */
	readonly battery: number | undefined;
	/** Gets each packet first. The link decodes only those that this gives nothing back for. */
	reader?: (packet: Packet) => Reading[] | undefined;
	/** The status `up` comes before a connection's first packet. Returns a function that stops it. */
	listen(listener: (event: LinkEvent) => void): () => void;
	/** How the card lies by the latest packet, if that tells. A sample shows no turn. */
	lyingPose(mounting: Mounting): Pose | undefined;
	/** Shows that the hero may act, on a sensor that has a light. */
	setTurnLight(on: boolean): void;
	/** Makes a sensor that has a light flash it. */
	identify(): void;
	/** Runs the maker's calibration, where the driver has one, and tells whether it got to the end. */
	calibrate(): Promise<boolean>;
	close(): void;
}

export interface LinkOptions {
	device: RadioDevice;
	connector: Connector;
	clock: Clock;
	/** The driver to expect, until `findDriver` has seen the device's services. */
	driver: Driver;
	findDriver: (session: Session) => Outcome<Driver, BluetoothProblem>;
	onClose: () => void;
}

export class ManagedLink implements Link {
	readonly id: string;
	readonly name: string;
	driver: Driver;
	status: LinkStatus = 'connecting';
	reader: Link['reader'];
	battery: number | undefined;

	readonly #options: LinkOptions;
	readonly #events = createNanoEvents<{ event: (event: LinkEvent) => void }>();
	/** Of the present connection, or of the attempt at one. */
	#life: AbortController | undefined;
	/** Set while the device is connected and configured. */
	#session: Session | undefined;
	#attempt: Promise<Outcome<Link, BluetoothProblem>> | undefined;
	/** For the next attempt. */
	#wait: AbortController | undefined;
	#latestMotion: Reading | undefined;
	#failures = 0;
	#silentSeconds = 0;
	#turnLight = false;
	#closed = false;

	constructor(options: LinkOptions) {
		this.id = options.device.id;
		this.name = options.device.name;
		this.driver = options.driver;
		this.#options = options;
	}

	/** Tries now, ahead of any backoff, and tells how that went. Later tries follow by themselves. */
	connect(): Promise<Outcome<Link, BluetoothProblem>> {
		this.#failures = 0;
		return this.#attempt ?? this.#startAttempt();
	}

	listen(listener: (event: LinkEvent) => void): () => void {
		return this.#events.on('event', listener);
	}

	lyingPose(mounting: Mounting): Pose | undefined {
		const latest = this.#latestMotion;
		if (latest?.kind === 'pose') return latest.pose;
		const colour = latest?.kind === 'sample' && faceUp(mounting, latest.sample.acc);
		return colour ? { colour, sideways: false } : undefined;
	}

	setTurnLight(on: boolean): void {
		if (on === this.#turnLight) return;
		this.#turnLight = on;
		this.#sendTurnLight();
	}

	identify(): void {
		// One light may serve for both.
		this.#send((session) => this.driver.identify?.(session).then(() => this.#sendTurnLight()));
	}

	async calibrate(): Promise<boolean> {
		const calibration = this.#session && this.driver.calibrate?.(this.#session);
		return (await calibration?.then(() => true).catch(() => false)) ?? false;
	}

	close(): void {
		if (this.#closed) return;
		this.#closed = true;
		this.#wait?.abort();
		this.#life?.abort();
		this.#events.events = {};
		this.#options.onClose();
	}

	#startAttempt(): Promise<Outcome<Link, BluetoothProblem>> {
		this.#wait?.abort();
		const life = (this.#life = new AbortController());
		life.signal.addEventListener('abort', () => this.#onEnd(life.signal.reason));
		return (this.#attempt = this.#establish(life).then(
			(outcome) => {
				if (!outcome.ok) life.abort();
				return outcome;
			},
			(error: unknown) => {
				life.abort(error);
				return fail(life.signal.reason === 'silent' ? 'silent' : 'connect-failed');
			}
		));
	}

	async #establish(life: AbortController): Promise<Outcome<Link, BluetoothProblem>> {
		const { connector, device, clock, findDriver } = this.#options;
		let receive: ((packet: Packet) => void) | undefined = undefined;
		const session = await connector.open(device, {
			life,
			// A sensor that has just dropped must not wait behind those that are switched off.
			rank: this.#failures,
			onValue: (characteristic, bytes) =>
				receive?.({ t: clock.now() / 1000, bytes, characteristic })
		});
		const found = findDriver(session);
		if (!found.ok) return found;
		const driver = (this.driver = found.value);

		const state = driver.createState();
		// Not before it is subscribed to: the answer to a read does not show that a sensor sends.
		let listensFromMs = Infinity;
		const firstPacket = new Promise<void>((heard) => {
			receive = (packet) => {
				if (life.signal.aborted || clock.now() < listensFromMs) return;
				heard();
				// First, so that the reader is ready for a connection's very first packet.
				this.#setStatus('up');
				this.#onPacket(packet, this.reader?.(packet) ?? driver.decode(state, packet));
			};
		});
		await driver.start({
			...session,
			subscribe(characteristic) {
				listensFromMs = clock.now() + (driver.warmUpMs ?? 0);
				return session.subscribe(characteristic);
			}
		});
		this.#watchForSilence(life);
		await unlessAborted(firstPacket, life.signal);

		this.#session = session;
		this.#failures = 0;
		this.#sendTurnLight();
		this.#askBattery();
		this.#repeat(BATTERY_POLL_MS, life, () => this.#askBattery());
		return succeed(this);
	}

	#onPacket(packet: Packet, readings: Reading[]): void {
		this.#silentSeconds = 0;
		this.#latestMotion = readings.findLast(isMotion) ?? this.#latestMotion;
		this.#emit({ kind: 'packet', packet, readings });
		for (const reading of readings) {
			if (reading.kind !== 'battery' || reading.percent === this.battery) continue;
			this.battery = reading.percent;
			this.#emit({ kind: 'battery' });
		}
	}

	#onEnd(reason: unknown): void {
		const isForgotten = reason instanceof ForgottenError;
		this.#session = this.#attempt = this.#latestMotion = undefined;
		if (!this.#closed) this.#retryLater(isForgotten);
		if (isForgotten) this.#setStatus('forgotten');
		else if (this.status !== 'connecting') this.#setStatus('lost');
	}

	/** Each wait has a watch of its own, because a browser ends one when its page loses the focus. */
	#retryLater(isForgotten: boolean): void {
		const { clock, device } = this.#options;
		const retry = (): void => void this.#startAttempt();
		const delayMs = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS);
		const wait = (this.#wait = new AbortController());
		wait.signal.addEventListener('abort', clock.after(delayMs, retry));
		if (isForgotten) device.watch?.(retry, wait.signal);
	}

	/** Counts ticks, not time: a page that wakes from a freeze runs its timers before its packets. */
	#watchForSilence(life: AbortController): void {
		this.#silentSeconds = 0;
		this.#repeat(1000, life, () => {
			if (++this.#silentSeconds >= SILENT_AFTER_SECONDS) life.abort('silent');
		});
	}

	#repeat(periodMs: number, { signal }: AbortController, task: () => void): void {
		const tick = (): void => {
			cancel = this.#options.clock.after(periodMs, tick);
			task();
		};
		if (signal.aborted) return;
		let cancel = this.#options.clock.after(periodMs, tick);
		signal.addEventListener('abort', () => cancel());
	}

	#askBattery(): void {
		this.#send((session) => this.driver.askBattery?.(session));
	}

	#sendTurnLight(): void {
		this.#send((session) => this.driver.setTurnLight?.(session, this.#turnLight));
	}

	#send(command: (session: Session) => Promise<unknown> | undefined): void {
		if (!this.#session) return;
		command(this.#session)?.catch(() => {
			// A light or a battery level is not worth dropping a link whose packets still arrive.
		});
	}

	#setStatus(status: LinkStatus): void {
		if (status === this.status) return;
		this.status = status;
		this.#emit({ kind: 'status' });
	}

	#emit(event: LinkEvent): void {
		this.#events.emit('event', event);
	}
}

function isMotion({ kind }: Reading): boolean {
	return kind === 'sample' || kind === 'pose';
}
