import { goto } from '$app/navigation';
import type { Campaign } from '#lib/campaign/campaign.ts';
import { platformOf } from '#lib/devices/platform.ts';
import { keepPage } from '#lib/storage/kept-page.ts';
import { describeScanProblem } from '#lib/words/scan-problems.ts';
import { appRoot } from '../kit/app-root.ts';
import type { Notices } from '../kit/notices.svelte.ts';
import { deliverScan } from './deliver-scan.ts';

/** The installed app was asked to open `url`. Loading a page would drop the sensors' links. */
export async function takeLaunch(campaign: Campaign, notices: Notices, url: string): Promise<void> {
	const delivery = await deliverScan(campaign, url);
	if (!delivery || delivery.ok) return;
	if (delivery.problem !== 'foreign') notices.show(describeScanProblem(delivery.problem));
	// eslint-disable-next-line svelte/no-navigation-without-resolve -- The URL is absolute.
	else if (url !== appRoot()) await goto(url);
}

/** For an installed app. On Android its launches come through the service worker. */
export function catchLaunches(campaign: Campaign, notices: Notices): void {
	if (!isSecureContext || platformOf(navigator).system !== 'android') return;
	keepPage(appRoot(), (url) => void takeLaunch(campaign, notices, url));
}
