<script lang="ts">
	import { tick } from 'svelte';
	import { afterNavigate, goto, replaceState } from '$app/navigation';
	import { resolve } from '$app/paths';
	import { m } from '#lib/messages/messages.js';
	import type { Outcome } from '#lib/outcome.ts';
	import { isTableOwned } from '#lib/storage/tabs.ts';
	import { describeScanProblem, type ScanProblem } from '#lib/words/scan-problems.ts';
	import { getCampaign } from '../kit/campaign.ts';
	import Page from '../page/Page.svelte';
	import { deliverScan, type Delivery } from './deliver-scan.ts';
	import ScanReceipt from './ScanReceipt.svelte';

	const campaign = getCampaign();
	let isBusy = $state(true);
	let delivery = $state.raw<Outcome<Delivery, ScanProblem>>();

	async function takeUrl(): Promise<void> {
		// The router lets the address be replaced only once it has started.
		await tick();
		const { href, hash } = location;
		if (hash) {
			// First of all, so that neither a reload nor Back finds the scan again.
			replaceState(resolve('/scan/'), {});
			const outcome = await deliverScan(campaign, href);
			if (outcome?.ok && (campaign.game.isActive || !(await isTableOwned()))) {
				return goto(resolve('/'), { replaceState: true });
			}
			delivery = outcome;
		}
		isBusy = false;
	}

	afterNavigate(() => void takeUrl());
</script>

<!-- A browser that reuses this tab for the next scan changes only the fragment. -->
<svelte:window onhashchange={takeUrl} />

<Page title={m.scan_title()}>
	{#if delivery?.ok}
		{#key delivery}<ScanReceipt delivery={delivery.value} />{/key}
	{:else if !isBusy}
		{#if delivery}
			<p class="problem" role="alert">{describeScanProblem(delivery.problem)}</p>
		{:else}
			<p>{m.scan_nothing()}</p>
		{/if}
		<a class="button primary" href={resolve('/')}>{m.scan_open_table()}</a>
	{/if}
</Page>
