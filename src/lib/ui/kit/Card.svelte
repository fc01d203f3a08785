<script lang="ts">
	import { type Colour, COLOURS } from '#lib/pose.ts';
	import CardFace from './CardFace.svelte';

	interface Props {
		colour: Colour;
		tapped?: boolean;
		/** The real card may lie the other way. */
		isDoubted?: boolean;
	}

	const { colour, tapped = false, isDoubted = false }: Props = $props();
</script>

<!-- A square of side --card-size, so that turning the card moves nothing around it. -->
<span class={['place', { tapped }]} aria-hidden="true">
	{#each COLOURS as side (side)}
		<span class={['side', { up: side === colour }]}><CardFace colour={side} /></span>
	{/each}
	{#if isDoubted}<span class="doubt">?</span>{/if}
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

	/* It waits, since a card is often in doubt between the two strokes of a turn. */
	.doubt {
		position: absolute;
		inset: 0 auto auto 0;
		width: 1.3em;
		border-radius: 50%;
		background: var(--gm);
		color: var(--on-gm);
		font-size: calc(var(--card-size, 44px) * 0.36);
		font-weight: 700;
		line-height: 1.3;
		text-align: center;
		animation: wait 0.8s step-end;

		.tapped & {
			inset: 0 0 auto auto;
			rotate: 90deg;
		}
	}

	@keyframes wait {
		from {
			visibility: hidden;
		}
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
