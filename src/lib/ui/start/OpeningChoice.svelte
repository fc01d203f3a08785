<script lang="ts">
	import { untrack } from 'svelte';
	import { m } from '#lib/messages/messages.js';
	import Choice from '../kit/Choice.svelte';
	import { sharing } from '../sharing/entry.svelte.ts';
	import { getGame } from '../state/game.svelte.ts';

	const game = getGame();
	const { lineup } = game;
	/** Polled, since samples must not touch reactive state. */
	const LOOK_EVERY_MS = 150;

	function lookAtCards(): void {
		for (const member of game.party.members) {
			const pose = game.sensors.lyingPose(member) ?? sharing.hosting?.host?.lyingPose(member.id);
			if (pose) lineup.show(member.id, pose.colour);
		}
	}

	$effect(() => {
		if (lineup.opening !== 'as-they-lie') return;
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
		value={lineup.opening}
		onchange={(opening) => (lineup.opening = opening)}
	/>
	<p class="soft">
		{{
			green: m.opening_green_hint,
			red: m.opening_red_hint,
			'by-hand': m.opening_by_hand_hint,
			'as-they-lie': m.opening_as_they_lie_hint
		}[lineup.opening]()}
	</p>
</div>
