<script lang="ts">
	import type { Hardware } from '#lib/game/hardware.ts';
	import type { FightView, Say } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import { namesOf } from '#lib/party/party.ts';
	import type { Enemy } from '#lib/rules/fight.ts';
	import type { Command } from '#lib/table/input.ts';
	import TagSection from '../devices/TagSection.svelte';
	import Dialog from '../kit/Dialog.svelte';
	import FighterExtras from './FighterExtras.svelte';

	const {
		hardware,
		view,
		say,
		enemy,
		onclose
	}: { hardware: Hardware; view: FightView; say: Say; enemy: Enemy; onclose: () => void } =
		$props();
	const who = $derived({ enemy: enemy.id });

	function finish(command: Command): void {
		say(command);
		onclose();
	}
</script>

<Dialog title={enemy.name} {onclose}>
	<div class="pairs">
		<button
			class="primary"
			onclick={() => finish(enemy.out ? { do: 'back', ...who } : { do: 'out', ...who })}
		>
			{enemy.out ? m.come_back() : m.enemy_out()}
		</button>
		<button onclick={() => finish({ do: 'hide', ...who, hidden: !enemy.hidden })}>
			{enemy.hidden ? m.reveal() : m.hide()}
		</button>
	</div>
	<div>
		<FighterExtras
			{view}
			{say}
			{who}
			fighter={enemy}
			takenNames={namesOf(view.fight.enemies, enemy.id)}
		/>
		<details>
			<summary>{m.nfc_tag()}</summary>
			<TagSection {hardware} owner={{ kind: 'enemy', name: enemy.name }} />
		</details>
	</div>
</Dialog>
