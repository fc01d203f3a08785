<script lang="ts">
	import type { Hardware } from '#lib/game/hardware.ts';
	import { m } from '#lib/messages/messages.js';
	import { nameOwner } from '#lib/words/owners.ts';
	import ColourMark from '../kit/ColourMark.svelte';
	import Icon from '../kit/Icon.svelte';

	const { hardware }: { hardware: Hardware } = $props();
	const { accepted } = $derived(hardware.tags);
</script>

<!-- It takes room in its row rather than floating, so it covers no button. -->
<div role="status" aria-label={m.scan_accepted()} class={{ unseen: !accepted }}>
	{#if accepted}
		{const { owner, side } = $derived(accepted)}
		<p class={['row', side]}>
			{#if side === 'any'}<Icon name="check" />{:else}<ColourMark colour={side} />{/if}
			<span class="name">{nameOwner(hardware.paired, owner)}</span>
		</p>
	{/if}
</div>

<style>
	div {
		flex: none;
		max-width: 60%;
	}

	p {
		padding: 0.35rem 0.8rem;
		border-radius: var(--radius);
		background: var(--gold);
		color: var(--on-gold);
		font-size: 1.3rem;
		line-height: 1.05;
	}

	.green {
		background: var(--green);
		color: var(--on-green);
	}

	.red {
		background: var(--red);
		color: var(--on-red);
	}
</style>
