<script lang="ts">
	import type { Counter } from '#lib/rules/fight.ts';
	import { TICKS_IN_A_BOX } from '#lib/rules/games.ts';
	import Bar from './Bar.svelte';

	const { shape, value, max }: Pick<Counter, 'shape' | 'value' | 'max'> = $props();
	/** More than these could not be told apart, so a larger counter is drawn in one piece. */
	const MOST_SEGMENTS = 24;
	const MOST_BOXES = 12;
	const STROKES = ['M2 2l6 6', 'M8 2 2 8', 'M5 1v8', 'M1 5h8'];
	const boxes = $derived(shape === 'progress' ? Math.ceil(max / TICKS_IN_A_BOX) : max);
</script>

{#if shape === 'clock'}
	<svg class="clock" viewBox="-11 -11 22 22" aria-hidden="true">
		<!-- A stroke as wide as the clock's radius is a slice of it. -->
		<circle class="slice" r="5" pathLength={max} stroke-dasharray="{value} {max}" />
		{#each { length: max > 1 && max <= MOST_SEGMENTS ? max : 0 }, spoke (spoke)}
			<path d="M0 0H10" transform="rotate({(360 * spoke) / max})" />
		{/each}
		<circle r="10" />
	</svg>
{:else if boxes > MOST_BOXES}
	<span class="long"><Bar {value} {max} /></span>
{:else}
	<svg viewBox="-1 -1 {12 * boxes} 12" style:width="{0.8 * boxes}em" aria-hidden="true">
		{#each { length: boxes }, box (box)}
			<g transform="translate({12 * box})">
				<rect width="10" height="10" rx="2" class={{ full: shape === 'track' && box < value }} />
				{#if shape === 'progress'}
					{const ticks = $derived(Math.max(0, value - box * TICKS_IN_A_BOX))}
					<path class="ticks" d={STROKES.slice(0, ticks).join('')} />
				{/if}
			</g>
		{/each}
	</svg>
{/if}

<style>
	svg {
		display: block;
		flex: none;
		max-width: 100%;
		fill: none;
		stroke: var(--outline);
	}

	.clock {
		width: 2.3em;
		rotate: -90deg;
		stroke-width: 0.8;
	}

	.slice {
		stroke: var(--fill);
		stroke-width: 10;
	}

	.full {
		fill: var(--fill);
	}

	.ticks {
		stroke: var(--gold);
		stroke-width: 1.3;
	}

	.long {
		display: block;
		width: 6em;
	}
</style>
