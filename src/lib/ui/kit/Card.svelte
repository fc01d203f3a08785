<script lang="ts">
	import type { Colour } from '#lib/rules/fight.ts';
	import CardFace from './CardFace.svelte';

	const { colour, tapped = false }: { colour: Colour; tapped?: boolean } = $props();
</script>

<!-- A square of side --card-size, so that turning the card moves nothing around it. -->
<span class={['place', { tapped }]} aria-hidden="true">
	<span class={['card', { 'red-up': colour === 'red' }]}>
		<span class="side"><CardFace colour="green" /></span>
		<span class="side back"><CardFace colour="red" /></span>
	</span>
</span>

<style>
	.place {
		display: grid;
		flex: none;
		place-items: center;
		width: var(--card-size, 44px);
		height: var(--card-size, 44px);
		perspective: 700px;
		transition:
			rotate 0.25s ease-out,
			scale 0.25s ease-out;
	}

	.tapped {
		rotate: -90deg;
		scale: 0.88;
	}

	.card {
		position: relative;
		width: 71.5%;
		height: 100%;
		transform-style: preserve-3d;
		transition: transform 0.3s ease-out;
	}

	.side {
		position: absolute;
		inset: 0;
		backface-visibility: hidden;
	}

	.red-up,
	.back {
		transform: rotateY(180deg);
	}
</style>
