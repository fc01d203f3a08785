<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { isWaiting } from '#lib/storage/scan-inbox.ts';
	import { describeTurn } from '#lib/words/turn.ts';
	import { getCampaign } from '../kit/campaign.ts';
	import Card from '../kit/Card.svelte';
	import type { Delivery } from './deliver-scan.ts';

	const { delivery }: { delivery: Delivery } = $props();
	const campaign = getCampaign();
	const { live } = $derived(campaign.game);
	let isTaken = $state(false);

	// Only watching: a tab that waited for the table would seize it when its owner reloads.
	campaign.tab.follow();

	// The watched fight is read anew after each commit of its owner's.
	$effect(() => {
		if (live)
			void isWaiting(campaign.tab.database, delivery.key).then((waits) => (isTaken = !waits));
	});

	const status = $derived.by(() => {
		if (!isTaken) return m.scan_waiting();
		if (live?.cards.paused) return m.scan_paused();
		return delivery.side === 'any' ? m.scan_taken_see_table() : m.scan_taken();
	});
</script>

<div class="stack receipt">
	{#if delivery.side !== 'any'}<Card colour={delivery.side} />{/if}
	<h2>{delivery.name}</h2>
	<p role="status">{status}</p>
</div>
{#if isTaken && live}
	<div class="stack panel">
		<p class="soft">{live.lastEvent}</p>
		<p class="name">{m.scan_now({ now: describeTurn(live.fight).now })}</p>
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
