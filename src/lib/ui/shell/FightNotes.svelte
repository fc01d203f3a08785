<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { getCampaign } from '../kit/campaign.ts';
	import Dialog from '../kit/Dialog.svelte';

	const campaign = getCampaign();
	let isOpen = $state(false);
</script>

{#if campaign.notes.length > 0}
	<button class="quiet" aria-haspopup="dialog" onclick={() => (isOpen = true)}>{m.notes()}</button>
{/if}

{#if isOpen}
	<Dialog title={m.notes()} onclose={() => (isOpen = false)}>
		{#each campaign.notes as { name, note }, index (index)}
			<section class="field">
				<h3>{name || m.encounter()}</h3>
				<p class="lines">{note}</p>
			</section>
		{/each}
	</Dialog>
{/if}

<style>
	button {
		color: var(--gold);
	}

	p {
		font-size: 1rem;
		line-height: 1.35;
	}
</style>
