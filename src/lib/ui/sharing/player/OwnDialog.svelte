<script lang="ts">
	import { untrack } from 'svelte';
	import type { Say } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import { type Combatant, type Fight, type Fighter, findHero } from '#lib/rules/fight.ts';
	import CompanionsEditor from '../../fight/heroes/CompanionsEditor.svelte';
	import ConditionsEditor from '../../fight/tracking/ConditionsEditor.svelte';
	import CountersEditor from '../../fight/tracking/CountersEditor.svelte';
	import HitPointsEditor from '../../fight/tracking/HitPointsEditor.svelte';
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
		<details open={hadConditions}>
			<summary>{m.conditions_heading()}</summary>
			<ConditionsEditor {fight} {who} {say} />
		</details>
		<details>
			<summary>{m.hit_points()}</summary>
			<HitPointsEditor meter={fighter.meter} {who} {say} />
		</details>
		<details>
			<summary>{m.counters_heading()}</summary>
			<CountersEditor {fight} owner={{ of: who }} {say} isPlayers />
		</details>
		{#if hero}
			<details>
				<summary>{m.companions_heading()}</summary>
				<CompanionsEditor {fight} {hero} {say} />
			</details>
		{/if}
	</div>
</Dialog>
