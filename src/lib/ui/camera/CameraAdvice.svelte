<script lang="ts">
	import type { CameraHub } from '#lib/game/camera-hub.ts';
	import { m } from '#lib/messages/messages.js';
	import { adviceOn, isLooking, praiseOf } from './advice.ts';
	import { latestFrame } from './latest-frame.svelte.ts';
	import StandSketch from './StandSketch.svelte';

	const { camera }: { camera: CameraHub } = $props();
	const latest = latestFrame(() => camera);
	const { frame, watched } = $derived(latest);
	const advice = $derived(
		frame && !isLooking(frame, watched) ? adviceOn(frame, watched) : undefined
	);
</script>

<div class="advice">
	<div class="lines" role="status">
		{#if camera.seemsFrozen}<p class="problem">{m.camera_seems_frozen()}</p>{/if}
		{#each advice?.lines ?? [] as line (line)}
			<p class="problem">{line}</p>
		{:else}
			<p>{advice ? praiseOf(watched) : m.camera_looking()}</p>
		{/each}
	</div>
	{#if advice?.stand}<StandSketch isRaised={advice.stand === 'raised'} isSmall />{/if}
</div>

<style>
	/* As tall as most advice, so that the button stays under the finger. */
	.advice {
		display: grid;
		align-content: start;
		gap: var(--space-1);
		min-height: 4em;
		font-size: var(--text-s);
	}

	.lines {
		display: grid;
		gap: var(--space-1);
	}
</style>
