<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { type Fight, heroesIn } from '#lib/rules/fight.ts';
	import { turnOrder } from '#lib/rules/turn-order.ts';
	import { describeTurn } from '#lib/words/turn.ts';
	import ColourMark from '../kit/ColourMark.svelte';

	const { fight }: { fight: Fight } = $props();
	const { phase } = $derived(turnOrder(fight));
	const { now, next } = $derived(describeTurn(fight));
	/** Rounded up, so that the headline keeps to a few sizes. */
	const letters = $derived(Math.ceil(now.length / 4) * 4);
	const waiting = $derived(heroesIn(fight).filter(({ tapped }) => !tapped));
	const first = $derived(waiting.filter(({ slot }) => slot === 'first').length);
	const phases = $derived([
		{ id: 'green', label: m.phase_green(), count: first },
		{ id: 'enemies', label: m.phase_enemies(), count: 0 },
		{ id: 'red', label: m.phase_red(), count: waiting.length - first }
	] as const);
</script>

<div class="banner">
	<div class="words" style:--letters={letters} aria-live="polite" aria-atomic="true">
		<span class="unseen">{m.round_number({ round: fight.round })}.</span>
		<h1>{now}</h1>
		<p>{next}</p>
	</div>
	<ol aria-label={m.phases()}>
		{#each phases as { id, label, count } (id)}
			<li aria-current={id === phase ? 'step' : undefined}>
				{#if id !== 'enemies'}<span class={id}><ColourMark colour={id} /></span>{/if}
				{label}
				<b>{count || ''}</b>
			</li>
		{/each}
	</ol>
</div>

<style>
	.banner {
		flex: none;
		padding-inline: var(--edge);
	}

	.words {
		--width: var(--banner-width, 100cqw);
		--now-height: var(--banner-height);
		/* As large as fits on one line; a longer text takes two, at less than half the height. */
		--one-line: min(var(--now-height) * 0.9, 1.85 * var(--width) / var(--letters));
		--two-lines: clamp(1rem, 3.4 * var(--width) / var(--letters), var(--now-height) * 0.45);
		padding-inline: 0.25rem;
	}

	h1 {
		display: grid;
		align-items: center;
		min-height: var(--now-height);
		font-size: max(var(--one-line), var(--two-lines));
		line-height: 1.05;
		overflow-wrap: anywhere;
	}

	p {
		color: var(--soft-ink);
		font-size: clamp(0.85rem, var(--now-height) * 0.27, 2rem);
		line-height: 1.2;
	}

	ol {
		display: flex;
		flex-wrap: wrap;
		gap: 2px;
		margin: 0.3rem 0 0;
		padding: 0;
		color: var(--soft-ink);
		font-size: clamp(0.8rem, 1.5cqw, 1.2rem);
		list-style: none;
	}

	li {
		flex: 1 1 0;
		min-width: max-content;
		padding: 0.05em 0.5em 0.15em;
		border-top: 3px solid var(--line);
		background: var(--raised);

		&:first-child {
			border-radius: 8px 0 0 8px;
		}

		&:last-child {
			border-radius: 0 8px 8px 0;
		}
	}

	[aria-current] {
		border-color: var(--gold);
		background: var(--lit);
		color: var(--gold);
	}

	.green {
		color: light-dark(#23813f, var(--green));
	}

	.red {
		color: light-dark(var(--red), #e5564c);
	}
</style>
