<script lang="ts">
	import { untrack } from 'svelte';
	import { settings } from '../kit/settings.svelte.ts';
	import { playTones } from '../kit/tones.ts';
	import { getGame } from '../state/game.svelte.ts';

	/** Rising for green and falling for red, so that a wrong side is heard without looking. */
	const NOTES_HZ = { green: [660, 990], red: [660, 440], any: [880] };
	const { scans } = getGame();

	$effect(() => {
		const side = scans.accepted?.side;
		if (side && untrack(() => settings.values.scanSound)) playTones(NOTES_HZ[side]);
	});
</script>
