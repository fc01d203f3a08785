<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import type { Extras, Face } from './deck.ts';
	import PrintedFace from './PrintedFace.svelte';
	import { CARD, type Paper, PAPERS, type Sheet } from './sheets.ts';

	/** A cut mark starts this far from the cards, and is this long. */
	const GAP_MM = 1.5;
	const MARK_MM = 5;

	const { sheet, paper, extras }: { sheet: Sheet<Face>; paper: Paper; extras: Extras } = $props();
	const { width, height } = $derived(PAPERS[paper]);
	const { cutsX, cutsY, foldY } = $derived(sheet);
	const before = (cuts: number[]): number => Math.min(...cuts) - GAP_MM;
	const after = (cuts: number[]): number => Math.max(...cuts) + GAP_MM;
	const across = (y: number): string =>
		`M${before(cutsX)} ${y}h${-MARK_MM}M${after(cutsX)} ${y}h${MARK_MM}`;
	const down = (x: number): string =>
		`M${x} ${before(cutsY)}v${-MARK_MM}M${x} ${after(cutsY)}v${MARK_MM}`;
</script>

<p class="how">{foldY ? m.print_how_fold() : m.print_how_duplex()}<br />{m.print_true_size()}</p>
<svg width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}" aria-hidden="true">
	<path d={[...cutsX.map(down), ...cutsY.map(across)].join('')} />
	{#if foldY}<path d={across(foldY)} stroke-dasharray="0.8" />{/if}
</svg>
{#each sheet.faces as { face, left, top, isUpsideDown }, index (index)}
	<div
		style:left="{left}mm"
		style:top="{top}mm"
		style:width="{CARD.width}mm"
		style:height="{CARD.height}mm"
		style:rotate={isUpsideDown ? '180deg' : undefined}
	>
		<PrintedFace {face} {extras} />
	</div>
{/each}

<style>
	p,
	svg,
	div {
		position: absolute;
	}

	.how {
		inset: 20mm 15mm auto;
		font-size: 3.6mm;
		text-align: center;
	}

	path {
		stroke: #000;
		stroke-width: 0.2;
	}
</style>
