<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { succeed } from '#lib/outcome.ts';
	import type { EnemyGroup } from '#lib/rules/enemy-groups.ts';
	import { type ActionLimit, MAX_METER, MAX_NOTE_LENGTH } from '#lib/rules/fight.ts';
	import { tidyName } from '#lib/rules/names.ts';
	import { parseEnemies } from '#lib/words/enemy-lines.ts';
	import { isolate } from '#lib/words/isolate.ts';
	import { checkRoom } from '#lib/words/roster-problems.ts';
	import Dialog from '../kit/Dialog.svelte';
	import LimitSelect from './LimitSelect.svelte';
	import { parseActions, withFields } from './typed-enemies.ts';
	import TypedPreview from './TypedPreview.svelte';

	interface Props {
		/** How many enemies there are already. */
		present: number;
		onadd: (groups: EnemyGroup[]) => void;
		onclose: () => void;
	}

	const { present, onadd, onclose }: Props = $props();
	let names = $state('');
	let actions = $state('');
	let hp = $state<number | null>(null);
	let ac = $state<number | null>(null);
	let note = $state('');
	const limits = $state<(ActionLimit | undefined)[]>([]);
	let hidden = $state(false);
	let problem = $state<string>();

	const named = $derived(parseActions(actions));
	const actionNames = $derived((named.ok && named.value) || []);
	const reading = $derived.by(() => {
		const groups = parseEnemies(names);
		if (!groups.ok) return groups;
		if (!named.ok) return named;
		const chosen = actionNames.map((_, index) => limits[index] ?? null);
		const isLimited = chosen.some(Boolean) && !groups.value[0]?.actions;
		const fields = {
			actions: named.value,
			hidden,
			hp: hp ?? undefined,
			ac: ac ?? undefined,
			note: tidyName(note) || undefined,
			limits: isLimited ? chosen : undefined
		};
		return succeed(withFields(groups.value, fields));
	});
	const [first, second] = $derived(reading.ok ? reading.value : []);

	const presets = $derived([
		{ name: m.preset_enemy(), actions: '' },
		{ name: m.preset_boss(), actions: m.preset_boss_actions() },
		{ name: m.preset_swarm(), actions: m.preset_swarm_actions() }
	]);

	function usePreset(preset: (typeof presets)[number]): void {
		if (names === '' || presets.some(({ name }) => name === names)) names = preset.name;
		actions = preset.actions;
	}

	function addGroups(groups: EnemyGroup[]): void {
		problem = checkRoom(groups, present);
		if (problem) return;
		onadd(groups);
		onclose();
	}

	function addTyped(event: SubmitEvent): void {
		event.preventDefault();
		if (reading.ok) addGroups(reading.value);
		else problem = reading.problem;
	}
</script>

<Dialog title={m.add_enemies()} {onclose}>
	<form class="stack" onsubmit={addTyped}>
		<label class="field">
			<span class="soft">{m.enemies_who()}</span>
			<!-- svelte-ignore a11y_autofocus -->
			<input bind:value={names} placeholder={m.enemies_example()} autocomplete="off" autofocus />
		</label>
		<TypedPreview reading={names.trim() === '' ? undefined : reading} />
		{#if first && second}
			<p class="soft">{m.enemies_fields_for({ name: isolate(first.name) })}</p>{/if}
		<div class="row" role="group" aria-label={m.presets()}>
			{#each presets as preset (preset.name)}
				<button type="button" class="grow" onclick={() => usePreset(preset)}>{preset.name}</button>
			{/each}
		</div>
		<div class="pairs">
			<label class="field">
				<span class="soft">{m.actions_optional()}</span>
				<input bind:value={actions} placeholder={m.actions_example()} autocomplete="off" />
			</label>
			<label class="field">
				<span class="soft">{m.hp_optional()}</span>
				<input type="number" min="1" max={MAX_METER} bind:value={hp} />
			</label>
		</div>
		<details>
			<summary>{m.ac_and_note()}</summary>
			<div class="pairs">
				<label class="field">
					<span class="soft">{m.armour_class()}</span>
					<input type="number" min="0" max={MAX_METER} bind:value={ac} />
				</label>
				<label class="field">
					<span class="soft">{m.enemy_note()}</span>
					<input maxlength={MAX_NOTE_LENGTH} autocomplete="off" bind:value={note} />
				</label>
			</div>
		</details>
		{#if actionNames.length > 0}
			<details>
				<summary>{m.action_limits()}</summary>
				<div class="stack">
					{#each actionNames as action, index (index)}
						<LimitSelect
							{action}
							limit={limits[index]}
							onchange={(limit) => (limits[index] = limit)}
						/>
					{/each}
				</div>
			</details>
		{/if}
		<label class="check">
			<input type="checkbox" bind:checked={hidden} />{m.hidden_until_acting()}
		</label>
		<p class="problem" role="alert">{problem}</p>
		<button class="primary">{m.add()}</button>
	</form>
</Dialog>
