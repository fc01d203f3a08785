import type { Clock } from '#lib/clock.ts';
import type { Driver } from '#lib/drivers/driver.ts';
import { greenside } from '#lib/drivers/greenside.ts';
import { DRIVERS } from '#lib/drivers/index.ts';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import { Connector, type Session } from './connector.ts';
import { type Link, ManagedLink } from './link.ts';
import type { BluetoothProblem } from './problem.ts';
import type { Radio, RadioDevice } from './radio.ts';

/** All the sensors of one table. */
export class Links {
	readonly #radio: Radio;
	readonly #clock: Clock;
	readonly #connector: Connector;
	readonly #links = new Map<string, ManagedLink>();
	#closed = false;

	constructor(radio: Radio, clock: Clock) {
		this.#radio = radio;
		this.#clock = clock;
		this.#connector = new Connector(clock);
	}

	/**
	 * Lets the user pick a sensor of any kind, and resolves once it sends. A sensor that is linked
	 * already gives the link that it has. Must be called within a user's gesture.
	 */
	async choose(): Promise<Outcome<Link, BluetoothProblem>> {
		const filters = DRIVERS.flatMap((driver) => driver.filters);
		const chosen = await this.#radio.choose({
			filters: this.#radio.needsNameFilters ? filters.filter(({ services }) => !services) : filters,
			optionalServices: [...new Set(DRIVERS.flatMap((driver) => driver.services))]
		});
		// The chooser's scan has heard every sensor that advertises, whichever was picked.
		for (const link of this.#links.values()) if (link.status === 'forgotten') void link.connect();
		if (!chosen.ok) return chosen;
		if (this.#closed) return fail('cancelled');

		const known = this.#links.get(chosen.value.id);
		if (known) {
			await known.connect();
			return succeed(known);
		}
		const link = this.#add(chosen.value);
		const outcome = await link.connect();
		if (!outcome.ok) link.close();
		return outcome;
	}

	/**
	 * Links a sensor from before a reload, where the browser remembers it. Resolves at once, and the
	 * link keeps trying. Its `driver` is only a guess until it is first `up`.
	 */
	async restore(deviceId: string): Promise<Link | undefined> {
		const device = await this.#radio.recall(deviceId);
		if (!device || this.#closed) return undefined;
		const link = this.#links.get(deviceId) ?? this.#add(device);
		void link.connect();
		return link;
	}

	close(): void {
		this.#closed = true;
		for (const link of this.#links.values()) link.close();
	}

	#add(device: RadioDevice): ManagedLink {
		const link = new ManagedLink({
			device,
			connector: this.#connector,
			clock: this.#clock,
			driver: driverByName(device.name) ?? greenside,
			findDriver: (session) => driverByServices(session, device.name),
			onClose: () => this.#links.delete(device.id)
		});
		this.#links.set(device.id, link);
		return link;
	}
}

function driverByName(name: string): Driver | undefined {
	return DRIVERS.find(({ filters }) =>
		filters.some(({ namePrefix }) => namePrefix !== undefined && name.startsWith(namePrefix))
	);
}

/** A driver that is found by name alone needs that name, as other devices may share its service. */
function driverByServices(session: Session, name: string): Outcome<Driver, BluetoothProblem> {
	const named = driverByName(name);
	const driver = DRIVERS.find(
		(each) =>
			session.offers(each.services[0]) &&
			(each === named || each.filters.some(({ services }) => services))
	);
	return driver ? succeed(driver) : fail(named?.withoutService ?? 'unknown-device');
}
