import { expect, it } from 'vitest';
import firmware from '../../../../firmware-protocol/puck/greenside.js?raw';
import { VirtualPuck } from '../../../../tests/rig/puck/virtual-puck.ts';
import { steady, VirtualRoom } from '../../../../tests/support/virtual-room.ts';
import { installFirmware } from './install-firmware.ts';

function setUp() {
	const room = new VirtualRoom();
	const puck = new VirtualPuck(steady());
	const device = room.switchOn(puck);
	const install = async (onProgress = () => undefined) => {
		room.radio.willPick(device);
		const outcome = await room.clock.finish(installFirmware(room.radio, room.clock, onProgress));
		return outcome.problem ?? 'installed';
	};
	const choose = async () => {
		const chosen = await room.choose(device);
		chosen.value?.close();
		return chosen.problem ?? chosen.value.driver.name;
	};
	return { room, puck, device, install, choose };
}

it('turns a Puck.js from the shop into a card that outlasts a change of battery', async () => {
	const { puck, device, install, choose } = setUp();
	expect(await choose()).toBe('needs-firmware');
	const progress = [];
	expect(await install((share) => progress.push(share))).toBe('installed');

	expect(progress.length).toBeGreaterThan(10);
	expect(progress).toEqual(progress.toSorted((a, b) => a - b));
	expect([progress[0], progress.at(-1)]).toEqual([0, 1]);
	expect(puck.storage.read('greensde')).toBe(firmware);
	expect(device.isConnected).toBe(false);
	expect(await choose()).toBe('greenside');
	puck.boot();
	expect(await choose()).toBe('greenside');
	expect(puck.errors).toEqual([]);
});

it.each([
	['first', 700],
	['first', 2500],
	['second', 1500],
	['second', 4000]
])('leaves nothing to boot when a %s install breaks off after %i ms', async (which, afterMs) => {
	const { room, puck, device, install, choose } = setUp();
	if (which === 'second') await install();
	room.clock.after(afterMs, () => device.dropLink());
	expect(await install()).toBe('interrupted');

	puck.boot();
	expect(await choose()).toBe('needs-firmware');
	expect(await install()).toBe('installed');
	expect(puck.errors).toEqual([]);
});

it.each(['greensde', '.bootcde'])('notices when %s is not stored as it was sent', async (file) => {
	const { puck, install } = setUp();
	const write = puck.storage.write.bind(puck.storage);
	puck.storage.write = (name, data, ...rest) =>
		write(name, name === file ? data.replace('e', 'E') : data, ...rest);
	expect(await install()).toBe('checksum');
});

it.each([
	['no-motion-sensor', ({ puck }) => (puck.hasMotionChip = false)],
	['no-answer', ({ puck }) => (puck.console.locked = true)],
	['storage-full', ({ puck }) => (puck.storage.freeBytes = 2000)],
	['connect-failed', ({ device }) => device.setFaults({ connectDelayMs: Infinity })],
	['cancelled', ({ device }) => device.setFaults({ outOfRange: true })]
])('stops with %s, and stores nothing', async (problem, spoil) => {
	const bench = setUp();
	spoil(bench);
	expect(await bench.install()).toBe(problem);
	expect(bench.puck.storage.read('greensde')).toBeUndefined();
	expect(bench.device.isConnected).toBe(false);
});

it('does not call it installed while the system still lists the old services', async () => {
	const { puck, install } = setUp();
	Object.defineProperty(puck, 'gattTable', { value: puck.gattTable });
	expect(await install()).toBe('not-started');
});
