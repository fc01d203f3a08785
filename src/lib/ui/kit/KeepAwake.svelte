<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { keepAwake } from './wake-lock.ts';

	let isRefused = $state(false);
	// Only WebKit has this event. Other browsers refuse in battery saver mode, which no touch ends.
	let mayTouchHelp = $state('GestureEvent' in window);

	$effect(() => keepAwake((answer) => (isRefused = answer)));
</script>

<svelte:document onpointerup={() => (mayTouchHelp = false)} />

{#if isRefused && mayTouchHelp}<p role="status">{m.touch_to_stay_awake()}</p>{/if}

<style>
	p {
		position: fixed;
		inset: 0 0 auto;
		z-index: 10;
		padding: 0.6rem;
		background: var(--gold);
		color: var(--on-gold);
		text-align: center;
	}
</style>
