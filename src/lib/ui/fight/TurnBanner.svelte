<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import type { Fight } from '#lib/rules/fight.ts';
	import { turnOrder } from '#lib/rules/turn-order.ts';
	import { describeTurn } from '#lib/words/turn.ts';
	import ColourMark from '../kit/ColourMark.svelte';

	const { fight }: { fight: Fight } = $props();
	const { phase } = $derived(turnOrder(fight));
	const { now, next } = $derived(describeTurn(fight));
	/** Rounded up, so that the headline keeps to a few sizes. */
	const letters = $derived(Math.ceil(now.length / 4) * 4);
	const phases = $derived([
		{ id: 'green', label: m.phase_green() },
		{ id: 'enemies', label: m.phase_enemies() },
		{ id: 'red', label: m.phase_red() }
	] as const);
</script>

<div class="banner">
	<ol class="steady" aria-label={m.phases()}>
		{#each phases as { id, label } (id)}
			<li class={id} aria-current={id === phase ? 'step' : undefined}>
				{#if id !== 'enemies'}<ColourMark colour={id} />{/if}
				{label}
			</li>
		{/each}
	</ol>
	<div class="words steady" style:--letters={letters} aria-live="polite" aria-atomic="true">
		<span class="unseen">{m.round_number({ round: fight.round })}.</span>
		<div class="now"><h1>{now}</h1></div>
		<p class="next one-line">{next}</p>
	</div>
</div>

<style>
	.banner {
		flex: none;
		padding-inline: calc(var(--edge) + 0.25rem);
	}

	.words {
		--width: var(--banner-width, 100cqw);
		--now-height: var(--banner-height, clamp(2.9rem, min(12cqh, 11cqw), 9rem));
		/* As large as fits on one line; a longer text takes two, at less than half the height. */
		--one-line: min(var(--now-height) * 0.76, 1.58 * var(--width) / var(--letters));
		--two-lines: clamp(0.9rem, 2.7 * var(--width) / var(--letters), var(--now-height) * 0.38);
		--headline: max(var(--one-line), var(--two-lines));
		--next-size: clamp(0.9rem, min(var(--now-height) * 0.27, 4cqw), 3rem);
		height: calc(var(--now-height) + var(--next-size) * 1.35);
	}

	ol {
		display: grid;
		grid-template-columns: repeat(3, 1fr);
		gap: 0.3rem;
		height: calc(1lh + 0.45em);
		margin: 0;
		padding: 0;
		color: var(--soft-ink);
		font-size: clamp(0.8rem, 1.3cqw, 1.4rem);
		list-style: none;
	}

	li {
		padding-top: 0.1em;
		border-top: 0.35em solid var(--line);
	}

	[aria-current] {
		border-color: var(--gold);
		color: var(--ink);
		font-weight: 700;

		&.green {
			border-color: light-dark(#23813f, var(--green));
		}

		&.red {
			border-color: light-dark(var(--red), #e5564c);
		}
	}

	.now {
		display: flex;
		align-items: center;
		height: var(--now-height);
	}

	h1 {
		display: -webkit-box;
		overflow: hidden;
		line-height: 1.3;
		font-size: var(--headline);
		-webkit-box-orient: vertical;
		-webkit-line-clamp: 2;
		line-clamp: 2;
	}

	.next {
		color: var(--soft-ink);
		font-size: min(var(--next-size), max(0.9rem, var(--headline) * 0.8));
		line-height: calc(var(--next-size) * 1.35);
	}
</style>
