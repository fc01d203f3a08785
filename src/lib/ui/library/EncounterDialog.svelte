<script lang="ts">
	import { untrack } from 'svelte';
	import { m } from '#lib/messages/messages.js';
	import type { Encounter } from '#lib/party/party.ts';
	import { createFight } from '#lib/rules/fight.ts';
	import { gameIdOf } from '#lib/rules/games.ts';
	import { MAX_NAME_LENGTH, tidyName } from '#lib/rules/names.ts';
	import EnemyList from '../enemies/EnemyList.svelte';
	import CountersEditor from '../fight/tracking/CountersEditor.svelte';
	import { getCampaign } from '../kit/campaign.ts';
	import Dialog from '../kit/Dialog.svelte';
	import NoteField from '../kit/NoteField.svelte';
	import { sayTo } from './stand-in.ts';

	const { opened, onclose }: { opened: Encounter; onclose: () => void } = $props();
	const { game, encounters } = getCampaign();
	const atFirst = untrack(() => opened);
	let encounter = $state.raw(atFirst);
	let showsNote = $state(atFirst.note !== undefined);
	let problem = $state<string>();
	const fight = $derived({
		...createFight(gameIdOf(game.party), []),
		counters: encounter.counters
	});
	const say = $derived(
		sayTo(
			fight,
			({ counters }) => edit({ counters }),
			(found) => (problem = found)
		)
	);

	function edit(change: Partial<Encounter>): void {
		encounter = { ...encounter, ...change };
		encounters.save([encounter]);
	}
</script>

<Dialog title={m.encounter()} {onclose}>
	<label class="field">
		<span class="soft">{m.encounter_name()}</span>
		<input
			defaultValue={atFirst.name}
			maxlength={MAX_NAME_LENGTH}
			oninput={({ currentTarget }) => edit({ name: tidyName(currentTarget.value) })}
		/>
	</label>
	<EnemyList groups={encounter.enemies} onchange={(enemies) => edit({ enemies })} />
	<div>
		<details bind:open={showsNote}>
			<summary>{m.notes()}</summary>
			<NoteField label={m.note_for_gm()} note={atFirst.note} onchange={(note) => edit({ note })} />
		</details>
		<details>
			<summary>
				{m.counters_heading()}{encounter.counters?.length ? ` (${encounter.counters.length})` : ''}
			</summary>
			<p class="problem" role="alert">{problem}</p>
			<CountersEditor {fight} owner={{}} {say} />
		</details>
	</div>
	<button class="primary" onclick={onclose}>{m.done()}</button>
</Dialog>
