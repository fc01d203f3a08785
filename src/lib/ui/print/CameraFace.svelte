<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { markerId } from '#lib/sight/numbers.ts';
	import { MARKER_CELLS, markerPath } from '#lib/sight/pattern.ts';
	import ColourMark from '../kit/ColourMark.svelte';
	import type { MarkedFace } from './deck.ts';

	const { name, marker, colour }: MarkedFace = $props();
	const title = $derived(name ?? m.print_gm());
</script>

<div class={['face', name === undefined ? 'gm' : colour]}>
	{#if name !== undefined && colour === 'red'}
		<!-- Not a gradient, which Firefox's viewer of PDFs shows pink. -->
		<svg
			class="stripes"
			viewBox="0 0 70 70"
			preserveAspectRatio="xMidYMid slice"
			aria-hidden="true"
		>
			<path d="M0 70 70 0" stroke="#0003" stroke-width="100" stroke-dasharray="3" />
		</svg>
	{/if}
	<p class="name" style:--letters={title.length}>{title}</p>
	<svg class="marker" viewBox="0 0 {MARKER_CELLS} {MARKER_CELLS}" aria-hidden="true">
		<rect width={MARKER_CELLS} height={MARKER_CELLS} rx="0.5" fill="#fff" />
		<path d={markerPath(markerId(marker, colour))} fill="#000" />
	</svg>
	<p class="word">
		{#if name === undefined}
			{m.print_gm_turn()}
		{:else}
			<ColourMark {colour} />
			{colour === 'green' ? m.face_green() : m.face_red()}
			<ColourMark {colour} />
		{/if}
	</p>
</div>

<style>
	.face {
		position: relative;
		container-type: inline-size;
		display: grid;
		grid-template-rows: minmax(0, 1fr) auto minmax(0, 1fr);
		place-items: center;
		height: 100%;
		overflow: hidden;
		border-radius: 4mm;
		line-height: 1;
		text-align: center;
	}

	.green {
		background: var(--green);
		color: var(--on-green);
	}

	.red {
		background: var(--red);
		color: var(--on-red);
	}

	.gm {
		background: var(--gm);
		color: var(--on-gm);
	}

	.stripes {
		position: absolute;
		width: 100%;
		height: 100%;
	}

	p,
	.marker {
		position: relative;
	}

	/* On a poker card the black square is then 44 mm. */
	.marker {
		width: 86.6cqw;
	}

	.name {
		padding-inline: 5cqw;
		font-size: clamp(5.5cqw, 135cqw / var(--letters), 14cqw);
		overflow-wrap: anywhere;
	}

	.word {
		display: flex;
		gap: 0.5em;
		font-size: 9cqw;
		font-weight: 800;
		text-transform: uppercase;

		.gm & {
			padding-inline: 4cqw;
			font-size: 6.5cqw;
		}
	}
</style>
