<script lang="ts">
	import { untrack } from 'svelte';
	import type { TagHub } from '#lib/game/tag-hub.ts';
	import { settings } from '../kit/settings.svelte.ts';
	import { playTones } from '../kit/tones.ts';

	/** Rising for green and falling for red, so that a wrong side is heard without looking. */
	const NOTES_HZ = { green: [660, 990], red: [660, 440], any: [880] };
	const { tags }: { tags: TagHub } = $props();
	const { accepted } = $derived(tags);

	$effect(() => {
		const side = accepted?.side;
		if (side && untrack(() => settings.values.scanSound)) playTones(NOTES_HZ[side]);
	});
</script>
