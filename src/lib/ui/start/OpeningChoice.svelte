<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import Choice from '../kit/Choice.svelte';
	import { getGame } from '../state/game.svelte.ts';

	const game = getGame();
	const { lineup } = game;
	/** Polled, since samples must not touch reactive state. */
	const LOOK_EVERY_MS = 150;

	async function lookAtCards(): Promise<void> {
		const { lyingColour } = await import('../devices/lying-colour.ts');
		for (const member of game.party.members) {
			const colour = lyingColour(game.sensors, member);
			if (colour && lineup.opening === 'as-they-lie') lineup.show(member.id, colour);
		}
	}

	$effect(() => {
		if (lineup.opening !== 'as-they-lie') return;
		void lookAtCards();
		const timer = setInterval(() => void lookAtCards(), LOOK_EVERY_MS);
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
