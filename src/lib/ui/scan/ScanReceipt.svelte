<script lang="ts">
	import { untrack } from 'svelte';
	import { m } from '#lib/messages/messages.js';
	import { readReceipt, type Receipt } from '#lib/storage/scan-inbox.ts';
	import { describeRefusedScan } from '#lib/words/scan-problems.ts';
	import { getCampaign } from '../kit/campaign.ts';
	import Card from '../kit/Card.svelte';
	import type { Delivery } from './deliver-scan.ts';

	const { delivery }: { delivery: Delivery } = $props();
	const campaign = getCampaign();
	let receipt = $state.raw<Receipt>();

	// Only watching: a tab that waited for the table would seize it when its owner reloads.
	campaign.tab.follow();

	async function look(): Promise<void> {
		const read = await readReceipt(campaign.tab.database, delivery.key).catch(() => undefined);
		receipt ??= read;
	}

	// A follower changes after each commit of the owner's.
	$effect(() => untrack(() => campaign.tab.listen(() => void look())));
	void look();

	const status = $derived.by(() => {
		if (!receipt) return m.scan_waiting();
		const { outcome } = receipt;
		if (outcome === 'repeat') return m.scan_repeat();
		if (outcome === 'asks') return m.scan_taken_see_table();
		return describeRefusedScan(outcome, delivery.name) ?? m.scan_taken();
	});
</script>

<div class="stack receipt">
	{#if delivery.side !== 'any'}<Card colour={delivery.side} />{/if}
	<h2>{delivery.name}</h2>
	<p role="status">{status}</p>
</div>
{#if receipt?.now}
	<div class="stack panel">
		{#if receipt.event}<p class="soft">{receipt.event}</p>{/if}
		<p class="name">{m.scan_now({ now: receipt.now })}</p>
	</div>
{/if}

<style>
	.receipt {
		--card-size: 9rem;
		justify-items: center;
		text-align: center;
	}

	h2 {
		font-size: 2rem;
	}

	.name {
		font-size: 1.3rem;
	}
</style>
