<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { namesOf } from '#lib/party/party.ts';
	import type { Enemy } from '#lib/rules/fight.ts';
	import type { Command } from '#lib/table/input.ts';
	import TagSection from '../devices/TagSection.svelte';
	import Dialog from '../kit/Dialog.svelte';
	import type { LiveTable } from '../state/live-table.svelte.ts';
	import FighterExtras from './FighterExtras.svelte';

	const { live, enemy, onclose }: { live: LiveTable; enemy: Enemy; onclose: () => void } = $props();
	const who = $derived({ enemy: enemy.id });

	function say(command: Command): void {
		live.say(command);
		onclose();
	}
</script>

<Dialog title={enemy.name} {onclose}>
	<div class="pairs">
		<button
			class="primary"
			onclick={() => say(enemy.out ? { do: 'back', ...who } : { do: 'out', ...who })}
		>
			{enemy.out ? m.come_back() : m.enemy_out()}
		</button>
		<button onclick={() => say({ do: 'hide', ...who, hidden: !enemy.hidden })}>
			{enemy.hidden ? m.reveal() : m.hide()}
		</button>
	</div>
	<div>
		<FighterExtras
			{live}
			{who}
			fighter={enemy}
			takenNames={namesOf(live.fight.enemies, enemy.id)}
		/>
		<details>
			<summary>{m.nfc_tag()}</summary>
			<TagSection owner={{ kind: 'enemy', name: enemy.name }} />
		</details>
	</div>
</Dialog>
