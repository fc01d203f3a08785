<script lang="ts">
	import { untrack } from 'svelte';
	import { m } from '#lib/messages/messages.js';
	import type { Combatant } from '#lib/rules/events.ts';
	import type { Fighter } from '#lib/rules/fight.ts';
	import RenameForm from '../kit/RenameForm.svelte';
	import type { LiveTable } from '../state/live-table.svelte.ts';
	import ConditionsEditor from './ConditionsEditor.svelte';
	import MeterEditor from './MeterEditor.svelte';

	interface Props {
		live: LiveTable;
		who: Combatant;
		fighter: Fighter;
		takenNames: string[];
	}

	const { live, who, fighter, takenNames }: Props = $props();
	const { meter, conditions } = untrack(() => fighter);
</script>

<details open={meter !== undefined}>
	<summary>{m.meter_heading()}</summary>
	<MeterEditor
		meter={fighter.meter}
		onchange={(meter) => live.say({ do: 'meter', ...who, meter })}
	/>
</details>
<details open={Boolean(conditions?.length)}>
	<summary>{m.conditions_heading()}</summary>
	<ConditionsEditor {live} {who} conditions={fighter.conditions ?? []} />
</details>
<details>
	<summary>{m.rename()}</summary>
	<RenameForm
		name={fighter.name}
		{takenNames}
		onrename={(name) => live.say({ do: 'rename', ...who, name })}
	/>
</details>
