<script lang="ts">
	import { untrack } from 'svelte';
	import { m } from '#lib/messages/messages.js';
	import { getCampaign } from '../kit/campaign.ts';
	import Choice from '../kit/Choice.svelte';

	const { game } = getCampaign();
	const { lineup } = game;
	const { opening } = $derived(lineup.draft);
	/** Polled, since samples must not touch reactive state. */
	const LOOK_EVERY_MS = 150;

	function lookAtCards(): void {
		for (const [hero, colour] of game.hardware.sources.colours()) lineup.show(hero, colour);
	}

	$effect(() => {
		if (opening !== 'as-they-lie') return;
		untrack(lookAtCards);
		const timer = setInterval(lookAtCards, LOOK_EVERY_MS);
		return () => clearInterval(timer);
	});
</script>

<div class="stack">
	<Choice
		legend={m.opening_legend()}
		options={[
			{ value: 'green', label: m.opening_green() },
			{ value: 'red', label: m.opening_red() },
			{ value: 'by-hand', label: m.opening_by_hand() },
			{ value: 'as-they-lie', label: m.opening_as_they_lie() }
		]}
		value={opening}
		onchange={(chosen) => lineup.change({ opening: chosen })}
	/>
	<p class="soft">
		{{
			green: m.opening_green_hint,
			red: m.opening_red_hint,
			'by-hand': m.opening_by_hand_hint,
			'as-they-lie': m.opening_as_they_lie_hint
		}[opening]()}
	</p>
</div>
