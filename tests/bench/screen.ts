import { setTimeout } from 'node:timers/promises';
import type { CDPSession, Page } from '@playwright/test';
import { VirtualCard } from '#lib/simulator/physics/virtual-card.ts';
import { BluetoothRig } from '../rig/bluetooth-rig.ts';
import { findDbusDaemon } from '../rig/programs.ts';
import { pairSensor } from '../support/guided-pairing.ts';
import { Screen } from '../support/screen.ts';
import { TWINS } from '../support/twins.ts';
import { inChromium, metricsOver } from './chromium.ts';
import { type Benchmark, type Figure, size } from './figure.ts';
import { medians, throttled } from './phone.ts';

const HEROES = ['Alda', 'Bren', 'Cyril', 'Dara', 'Emil', 'Fiala'];
const STILL_S = size(6, 40);
const MOVE_EVERY_S = 1.5;

/** At 50 Hz a WitMotion sends two samples in each notification, and a Thingy one. */
const NOTIFICATIONS_PER_S = { witmotion: 25, thingy: 50 };
type Kind = keyof typeof NOTIFICATIONS_PER_S;

/** The real fight screen, hearing six sensors of one kind through Chromium's own Bluetooth. */
export function screenWith(kind: Kind): Benchmark {
	return async () => {
		const daemon = findDbusDaemon();
		if (!daemon) throw new Error('The stand-in for Bluetooth needs Linux and dbus-daemon');
		const rig = await BluetoothRig.start(daemon);
		try {
			return await inChromium((page, devtools) => fight(page, devtools, rig, kind), rig.busAddress);
		} finally {
			await rig.removeDevices();
			rig.stop();
		}
	};
}

async function fight(
	page: Page,
	devtools: CDPSession,
	rig: BluetoothRig,
	kind: Kind
): Promise<Figure[]> {
	const screen = new Screen(page);
	await screen.gather(HEROES.join(', '));
	const cards = HEROES.map((_, seed) => new VirtualCard({ seed }));
	for (const [index, card] of cards.entries()) {
		const device = rig.add(new TWINS[kind](card));
		await pairSensor(screen, rig, { hero: HEROES[index]!, device, card });
	}
	await screen.start();
	await setTimeout(2000);
	await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

	const playing = await measure(page, devtools, async () => {
		for (const move of ['flip', 'turn'] as const) {
			for (const card of cards) {
				card.perform(move, Date.now() / 1000);
				await setTimeout(MOVE_EVERY_S * 1000);
			}
		}
	});
	const still = await measure(page, devtools, () => setTimeout(STILL_S * 1000));
	const misread = Object.values(await screen.cards()).filter((card) => card !== 'RT');
	const packets = await packetRate(screen);
	const floor = await withPacketsIgnored(page, devtools);
	const fewestPackets = 0.98 * HEROES.length * NOTIFICATIONS_PER_S[kind];

	return [
		{ name: 'packets a second', value: packets, atLeast: fewestPackets },
		{ name: 'cards misread', value: misread.length, atMost: 0 },
		{ name: 'main thread, cards still', value: still.busyPercent, unit: '%' },
		{ name: 'scripts alone', value: still.scriptPercent, unit: '%' },
		{
			name: 'against a listener that does nothing',
			value: still.busyPercent / floor,
			unit: '×',
			atMost: 2
		},
		{ name: 'style recalculations, cards still', value: still.styles, atMost: 0 },
		{ name: 'layouts, cards still', value: still.layouts, atMost: 0 },
		{ name: 'DOM mutations, cards still', value: still.mutations, atMost: 0 },
		{ name: 'main thread, a move every 1.5 s', value: playing.busyPercent, unit: '%' },
		// These show that the counters count.
		{ name: 'style recalculations in those moves', value: playing.styles, atLeast: 1 },
		{ name: 'layouts in those moves', value: playing.layouts, atLeast: 1 },
		{ name: 'DOM mutations in those moves', value: playing.mutations, atLeast: 1 }
	];
}

/** The thread's processor time is counted, so that other work on the machine is not. */
async function measure(page: Page, devtools: CDPSession, during: () => Promise<void>) {
	const mutations = await page.evaluateHandle(() => {
		const seen = { count: 0 };
		const everything = { subtree: true, attributes: true, childList: true, characterData: true };
		new MutationObserver(({ length }) => (seen.count += length)).observe(document, everything);
		return seen;
	});
	const growth = await metricsOver(devtools, () => throttled({ page, devtools }, during));
	return {
		busyPercent: (100 * growth('TaskDuration')) / growth('Timestamp'),
		scriptPercent: (100 * growth('ScriptDuration')) / growth('Timestamp'),
		styles: growth('RecalcStyleCount'),
		layouts: growth('LayoutCount'),
		mutations: (await mutations.jsonValue()).count
	};
}

/** The median share when the app is shown no bytes, in spells too short for a link to be dropped. */
async function withPacketsIgnored(page: Page, devtools: CDPSession): Promise<number> {
	await page.evaluate(`var prototype = BluetoothRemoteGATTCharacteristic.prototype;
		var real = Object.getOwnPropertyDescriptor(prototype, 'value');`);
	const [median] = await medians(async () => {
		await page.evaluate(`void Object.defineProperty(prototype, 'value', { value: null })`);
		const { busyPercent } = await measure(page, devtools, () => setTimeout(2500));
		await page.evaluate(`void Object.defineProperty(prototype, 'value', real)`);
		await setTimeout(500);
		return busyPercent;
	});
	return median!;
}

/** What the page really heard, by its own trace. */
async function packetRate(screen: Screen): Promise<number> {
	const lines = (await screen.saveTrace()).trim().split('\n');
	const times: number[] = lines
		.map((line) => JSON.parse(line))
		.filter((line) => line.notify)
		.map(({ t }) => t);
	return Math.round(times.length / (times.at(-1)! - times[0]!));
}
