<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { MAX_METER, MAX_NOTE_LENGTH } from '#lib/rules/fight.ts';
	import LimitSelect from './LimitSelect.svelte';
	import type { TraitForm } from './trait-form.svelte.ts';

	let { form = $bindable(), showsAll = false }: { form: TraitForm; showsAll?: boolean } = $props();
	const actions = $derived((form.traits.ok && form.traits.value.actions) || []);
</script>

<div class="pairs">
	<label class="field">
		<span class="soft">{m.actions_optional()}</span>
		<input bind:value={form.actions} placeholder={m.actions_example()} autocomplete="off" />
	</label>
	<label class="field">
		<span class="soft">{m.hp_optional()}</span>
		<input type="number" min="1" max={MAX_METER} bind:value={form.hp} />
	</label>
</div>
<details bind:open={showsAll}>
	<summary>{m.ac_and_note()}</summary>
	<div class="pairs rare">
		<label class="field">
			<span class="soft">{m.armour_class()}</span>
			<input type="number" min="0" max={MAX_METER} bind:value={form.ac} />
		</label>
		<label class="field">
			<span class="soft">{m.enemy_note()}</span>
			<input maxlength={MAX_NOTE_LENGTH} autocomplete="off" bind:value={form.note} />
		</label>
	</div>
</details>
{#if actions.length > 0}
	<details>
		<summary>{m.action_limits()}</summary>
		<div class="stack">
			{#each actions as action, index (index)}
				<LimitSelect
					{action}
					limit={form.limits[index] ?? undefined}
					onchange={(limit) => (form.limits[index] = limit ?? null)}
				/>
			{/each}
		</div>
	</details>
{/if}

<style>
	.pairs {
		align-items: end;
	}

	.rare {
		grid-template-columns: 5rem 1fr;
	}
</style>
