import { setTimeout } from 'node:timers/promises';
import { spotsAround } from '#lib/simulator/camera/scene.ts';
import { viewpointOf } from '#lib/simulator/camera/viewpoint.ts';
import { FakeCamera } from '../rig/fake-camera.ts';
import { byLamplight, drawTable } from '../support/pictures.ts';
import { Screen } from '../support/screen.ts';
import { inChromium } from './chromium.ts';
import type { Benchmark } from './figure.ts';

const HEROES = ['Alda', 'Bren', 'Cyril', 'Dara', 'Emil', 'Fiala'];
const FULL_HD = { width: 1920, height: 1080 };
const STILL_S = 20;

/** The real fight screen, with six still cards before Chromium's camera. */
export const cameraPage: Benchmark = async () => {
	const camera = new FakeCamera(FULL_HD);
	const cards = spotsAround(HEROES.length, 0.3, 0.15).map((spot, number) => ({
		number,
		spot,
		colour: 'green' as const
	}));
	const viewpoint = viewpointOf({ ...FULL_HD, distanceM: 1, elevationDeg: 45 });
	camera.show(byLamplight(drawTable(cards, viewpoint).picture, 1));

	return inChromium(
		async (page, devtools) => {
			const screen = new Screen(page);
			await page.context().grantPermissions(['camera']);
			await screen.gather(HEROES.join());
			await screen.press('Use a camera');
			await screen.press('They are straight: start the fight');
			await setTimeout(3000);

			await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
			const read = async () => {
				const { metrics } = await devtools.send('Performance.getMetrics');
				return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
			};
			const before = await read();
			await setTimeout(STILL_S * 1000);
			const after = await read();
			const growth = (metric: string) => after[metric]! - before[metric]!;
			const times = (await screen.saveTrace())
				.split('\n')
				.flatMap((line) => (line.includes('"seen":') ? (JSON.parse(line).t as number) : []));
			return [
				{ name: 'frames a second', value: (times.length - 1) / (times.at(-1)! - times[0]!) },
				{
					name: 'main thread',
					value: (100 * growth('TaskDuration')) / growth('Timestamp'),
					unit: '%',
					atMost: 10
				},
				{ name: 'layouts', value: growth('LayoutCount'), atMost: 0 }
			];
		},
		undefined,
		camera.flags
	).finally(() => camera.remove());
};
