<script lang="ts">
	import type { Colour } from '#lib/pose.ts';
	import Card from '../kit/Card.svelte';
	import Icon from '../kit/Icon.svelte';

	interface Props {
		colour: Colour;
		device: 'sensor' | 'tag';
		/** Shows the card going over its edge, again and again. */
		showsFlip?: boolean;
	}

	const { colour, device, showsFlip = false }: Props = $props();
	const SHOW_EACH_FACE_MS = 1200;
	let isOver = $state(false);

	$effect(() => {
		isOver = false;
		if (!showsFlip || matchMedia('(prefers-reduced-motion)').matches) return;
		const timer = setInterval(() => (isOver = !isOver), SHOW_EACH_FACE_MS);
		return () => clearInterval(timer);
	});
</script>

<div class="picture" aria-hidden="true">
	<span class={{ over: isOver }}>
		<Card colour={isOver === (colour === 'green') ? 'red' : 'green'} />
	</span>
	<span class="sign"><Icon name={showsFlip ? 'redo' : device} /></span>
</div>

<style>
	.picture {
		--card-size: 8rem;
		display: flex;
		align-items: center;
		justify-content: center;
		gap: 1rem;
		padding: 1rem;
		border-radius: var(--radius);
		background: var(--page);
	}

	span {
		transition: translate 0.3s ease-out;
	}

	.over {
		translate: 1.6rem;
	}

	.sign {
		color: var(--gold);
		font-size: 2.4rem;
	}
</style>
