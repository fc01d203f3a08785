<script lang="ts">
	import { untrack } from 'svelte';
	import type { FightView, Say } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import type { Combatant } from '#lib/rules/events.ts';
	import type { Fighter } from '#lib/rules/fight.ts';
	import RenameForm from '../kit/RenameForm.svelte';
	import ConditionsEditor from './ConditionsEditor.svelte';
	import MeterEditor from './MeterEditor.svelte';

	interface Props {
		view: FightView;
		say: Say;
		who: Combatant;
		fighter: Fighter;
		takenNames: string[];
	}

	const { view, say, who, fighter, takenNames }: Props = $props();
	const { meter, conditions } = untrack(() => fighter);
</script>

<details open={meter !== undefined}>
	<summary>{m.meter_heading()}</summary>
	<MeterEditor meter={fighter.meter} onchange={(meter) => say({ do: 'meter', ...who, meter })} />
</details>
<details open={Boolean(conditions?.length)}>
	<summary>{m.conditions_heading()}</summary>
	<ConditionsEditor {view} {say} {who} conditions={fighter.conditions ?? []} />
</details>
<details>
	<summary>{m.rename()}</summary>
	<RenameForm
		name={fighter.name}
		{takenNames}
		onrename={(name) => say({ do: 'rename', ...who, name })}
	/>
</details>
