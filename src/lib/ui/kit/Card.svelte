<script lang="ts">
	import { type Colour, COLOURS } from '#lib/pose.ts';
	import CardFace from './CardFace.svelte';

	const { colour, tapped = false }: { colour: Colour; tapped?: boolean } = $props();
</script>

<!-- A square of side --card-size, so that turning the card moves nothing around it. -->
<span class={['place', { tapped }]} aria-hidden="true">
	{#each COLOURS as side (side)}
		<span class={['side', { up: side === colour }]}><CardFace colour={side} /></span>
	{/each}
</span>

<style>
	.place {
		position: relative;
		display: block;
		flex: none;
		width: var(--card-size, 44px);
		height: var(--card-size, 44px);
		/* Not `none`, here or below: gaining a transform takes a layout. */
		transform: rotate(0) scale(1);
		transition: transform 0.25s ease-out;
	}

	.tapped {
		transform: rotate(-90deg) scale(0.88);
	}

	/* One face narrows to an edge and the other widens from it. Real 3D would slow every frame. */
	.side {
		position: absolute;
		inset: 0 14.25%;
		scale: 1;
		transition: 0.12s ease-out 0.08s;
		transition-property: scale, visibility;

		&:not(.up) {
			visibility: hidden;
			scale: 0 1;
			transition-delay: 0s;
			transition-duration: 0.08s;
			transition-timing-function: ease-in;
		}
	}
</style>
