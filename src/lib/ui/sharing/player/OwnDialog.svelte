<script lang="ts">
	import { untrack } from 'svelte';
	import type { Say } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import { type Combatant, type Fight, type Fighter, findHero } from '#lib/rules/fight.ts';
	import TrackingSections from '../../fight/tracking/TrackingSections.svelte';
	import Dialog from '../../kit/Dialog.svelte';

	interface Props {
		fight: Fight;
		/** The player's hero, or one of their companions. */
		who: Combatant;
		fighter: Fighter;
		say: Say;
		onclose: () => void;
	}

	const { fight, who, fighter, say, onclose }: Props = $props();
	const hero = $derived('hero' in who ? findHero(fight, who.hero) : undefined);
	const hadConditions = untrack(() => Boolean(fighter.conditions?.length));

	function dismiss(): void {
		say({ do: 'out', ...who });
		onclose();
	}
</script>

<Dialog title={fighter.name} {onclose}>
	{#if !hero}<button onclick={dismiss}>{m.enemy_out()}</button>{/if}
	<div>
		<TrackingSections
			{fight}
			{who}
			{fighter}
			{hero}
			{say}
			opensConditions={hadConditions}
			isPlayers
		/>
	</div>
</Dialog>
