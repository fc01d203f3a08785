import { describe, expect, it, vi } from 'vitest';
import { NO_FAULTS } from '#lib/simulator/radio/faults.ts';
import { VirtualStateCard } from '#lib/simulator/radio/virtual-greenside.ts';
import { VirtualRoom } from '../../../../tests/support/virtual-room.ts';
import { Links } from './links.ts';

function setUp() {
	const room = new VirtualRoom();
	const { clock, radio, links } = room;
	const make = (peripheral = new VirtualStateCard()) => room.switchOn(peripheral);
	const choose = (device) => room.choose(device);
	const add = async () => {
		const { device, link } = await room.link(new VirtualStateCard());
		const statuses = [];
		link.listen((event) => event.kind === 'status' && statuses.push(link.status));
		return { device, link, statuses };
	};
	return { clock, radio, links, make, choose, add };
}

const named = (name) => ({
	name,
	advertisedServices: [],
	gattTable: [],
	connect: () => ({})
});

describe('choosing a sensor', () => {
	it('opens the chooser before the gesture can expire', () => {
		const { radio, links } = setUp();
		const choose = vi.spyOn(radio, 'choose');
		void links.choose();
		expect(choose).toHaveBeenCalledOnce();
	});

	it('gives a link that is up, with its driver and battery', async () => {
		const { link } = await setUp().add();
		expect(link).toMatchObject({ status: 'up', battery: 90, driver: { name: 'greenside' } });
	});

	it('gives the same link for a sensor that is linked already', async () => {
		const { add, choose } = setUp();
		const { device, link, statuses } = await add();
		expect((await choose(device)).value).toBe(link);
		expect(statuses).toEqual([]);
	});

	it('tells a closed chooser apart', async () => {
		expect(await setUp().links.choose()).toEqual({ ok: false, problem: 'cancelled' });
	});

	it.each([
		['Puck.js 1a2b', 'needs-firmware'],
		['BBC micro:bit [tuvez]', 'needs-program'],
		['WT-200 headphones', 'unknown-device']
	])(
		'says what is wrong with a %s that lacks its service, and lets go of it',
		async (name, problem) => {
			const { make, choose } = setUp();
			const device = make(named(name));
			expect(await choose(device)).toEqual({ ok: false, problem });
			expect(device.isConnected).toBe(false);
		}
	);

	it.each([
		['a connect that hangs', { connectDelayMs: Infinity }, 'connect-failed'],
		['a connect that succeeds too late', { connectDelayMs: 30_000 }, 'connect-failed'],
		['a subscription that hangs', { operationDelayMs: Infinity }, 'connect-failed'],
		['a sensor that says nothing', { silent: true }, 'silent']
	])('gives up for good on %s', async (_case, faults, problem) => {
		const { clock, make, choose } = setUp();
		const device = make();
		device.setFaults(faults);
		expect(await choose(device)).toEqual({ ok: false, problem });
		device.setFaults(NO_FAULTS);
		await clock.advance(60_000);
		expect(device.isConnected).toBe(false);
		expect((await choose(device)).ok).toBe(true);
	});
});

describe('a link', () => {
	it('stamps packets with their arrival and characteristic, and decodes them', async () => {
		const { clock, add } = setUp();
		const { device, link } = await add();
		const listener = vi.fn();
		link.listen(listener);
		device.peripheral.set({ colour: 'red' });
		expect(listener.mock.calls[0][0]).toMatchObject({
			packet: { t: clock.now() / 1000, characteristic: expect.stringMatching(/^7c3a0002/) },
			readings: [{ pose: { colour: 'red', sideways: false } }, { percent: 90 }]
		});
	});

	it('is up again before the first packet after a drop', async () => {
		const { clock, add } = setUp();
		const { device, link } = await add();
		const seen = [];
		link.listen((event) => seen.push(event.kind === 'status' ? link.status : event.kind));
		device.dropLink();
		await clock.advance(1000);
		expect(seen).toEqual(['lost', 'up', 'packet']);
	});

	it('backs off while the sensor is away, but never gives up', async () => {
		const { clock, add } = setUp();
		const { device, statuses } = await add();
		const connect = vi.spyOn(device, 'connect');
		device.setFaults({ outOfRange: true });
		await clock.advance(3_600_000);
		expect(connect.mock.calls.length).toBeLessThan(250);
		device.setFaults(NO_FAULTS);
		await clock.advance(16_000);
		expect(statuses).toEqual(['lost', 'up']);
	});

	it('skips the backoff when the user picks a lost sensor again', async () => {
		const { clock, add, choose } = setUp();
		const { device, link } = await add();
		device.setFaults({ batteryPercent: 0 });
		await clock.advance(50_000);
		device.setFaults(NO_FAULTS);
		const pickedMs = clock.now();
		await choose(device);
		expect(link.status).toBe('up');
		expect(clock.now() - pickedMs).toBeLessThan(500);
	});

	it('counts as lost for as long as it is silent', async () => {
		const { clock, add } = setUp();
		const { device, statuses } = await add();
		device.setFaults({ silent: true });
		await clock.advance(6000);
		expect(statuses).toEqual(['lost']);
		await clock.advance(60_000);
		device.setFaults(NO_FAULTS);
		await clock.advance(21_000);
		expect(statuses).toEqual(['lost', 'up']);
	});

	it('is not disturbed when a connect that was given up succeeds after all', async () => {
		const { clock, add } = setUp();
		const { device, statuses } = await add();
		device.setFaults({ connectDelayMs: 30_000 });
		device.dropLink();
		await clock.advance(1000);
		device.setFaults(NO_FAULTS);
		await clock.advance(60_000);
		expect(statuses).toEqual(['lost', 'up']);
	});

	it('reconnects when an operation hangs, and sends the turn light again', async () => {
		const { clock, add } = setUp();
		const { device, link, statuses } = await add();
		await clock.advance(100);
		device.setFaults({ operationDelayMs: Infinity });
		link.setTurnLight(true);
		await clock.advance(100);
		device.setFaults(NO_FAULTS);
		await clock.advance(5000);
		expect(statuses).toEqual(['lost', 'up']);
		expect(device.peripheral.turnLight).toBe(true);
	});

	it('never overlaps its commands', async () => {
		const { clock, add } = setUp();
		const { device, link } = await add();
		link.identify();
		link.setTurnLight(true);
		link.identify();
		await clock.advance(100);
		expect(device.peripheral).toMatchObject({ timesIdentified: 2, turnLight: true });
		expect(device.refusedOverlaps).toBe(0);
	});

	it('reports the battery when it changes', async () => {
		const { clock, add } = setUp();
		const { device, link } = await add();
		const levels = [];
		link.listen((event) => event.kind === 'battery' && levels.push(link.battery));
		device.setFaults({ batteryPercent: 7 });
		await clock.advance(5000);
		expect(levels).toEqual([7]);
	});

	it('stays closed, even if closed in the middle of a connect', async () => {
		const { clock, links, add } = setUp();
		const [steady, connecting] = [await add(), await add()];
		connecting.device.dropLink();
		await clock.advance(280);
		links.close();
		await clock.advance(60_000);
		expect([steady.device.isConnected, connecting.device.isConnected]).toEqual([false, false]);
	});
});

describe('several links', () => {
	it('connect one at a time', async () => {
		const { clock, add } = setUp();
		const sensors = [await add(), await add(), await add()];
		const startsMs = [];
		for (const { device } of sensors) {
			const connect = device.connect.bind(device);
			device.connect = (listener) => (startsMs.push(clock.now()), connect(listener));
			device.setFaults({ connectDelayMs: 1000 });
			device.dropLink();
		}
		await clock.advance(5000);
		expect(startsMs.map((ms) => ms - startsMs[0])).toEqual([0, 1000, 2000]);
	});

	it('let a sensor that has just dropped go before those that keep hanging', async () => {
		const { clock, add } = setUp();
		const [healthy, ...hanging] = [await add(), await add(), await add(), await add()];
		for (const { device } of hanging) {
			device.setFaults({ connectDelayMs: Infinity });
			device.dropLink();
		}
		await clock.advance(120_000);
		healthy.device.dropLink();
		await clock.advance(13_000);
		expect(healthy.statuses).toEqual(['lost', 'up']);
	});
});

describe('in a browser that forgets a sensor three minutes after it last advertised', () => {
	async function afterAnHour({ canWatch }) {
		const bench = setUp();
		Object.assign(bench.radio, { forgetsAfterMs: 180_000, canWatch });
		const sensors = [await bench.add(), await bench.add()];
		await bench.clock.advance(3_600_000);
		return { ...bench, sensors };
	}

	it('dropped links say so, and one pick brings all of them back at once', async () => {
		const { clock, choose, sensors } = await afterAnHour({ canWatch: false });
		for (const { device } of sensors) device.dropLink();
		await clock.advance(600_000);
		for (const { statuses } of sensors) expect(statuses).toEqual(['lost', 'forgotten']);
		expect((await choose(sensors[0].device)).value).toBe(sensors[0].link);
		await clock.advance(500);
		expect(sensors.map(({ link }) => link.status)).toEqual(['up', 'up']);
	});

	it('a link that can watch for its sensor needs no pick', async () => {
		const { clock, sensors } = await afterAnHour({ canWatch: true });
		const [{ device, link }] = sensors;
		device.setFaults({ outOfRange: true });
		await clock.advance(600_000);
		device.setFaults(NO_FAULTS);
		await clock.advance(1000);
		expect(link.status).toBe('up');
	});
});

describe('after a reload', () => {
	it('a remembered sensor is linked as soon as it is in range', async () => {
		const { clock, radio, links, add } = setUp();
		const { device } = await add();
		links.close();
		device.setFaults({ outOfRange: true });

		const link = await new Links(radio, clock).restore(device.id);
		await clock.advance(60_000);
		expect(link.status).toBe('connecting');
		device.setFaults(NO_FAULTS);
		await clock.advance(16_000);
		expect(link.status).toBe('up');
	});

	it('a forgotten sensor gives no link', async () => {
		expect(await setUp().links.restore('sensor-1')).toBeUndefined();
	});
});
