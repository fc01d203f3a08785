<!-- The count, name and numbers of a mark. What the text does not give shows what it would be. -->
<script lang="ts">
	import { textOf } from '#lib/imports/values.ts';
	import { m } from '#lib/messages/messages.js';
	import { MAX_NAME_LENGTH } from '#lib/rules/names.ts';
	import type { Change, Corrected } from './corrections.ts';

	interface Props {
		mark: Corrected;
		usual: { hp?: number; ac?: number };
		onchange: (change: Change) => void;
	}

	const { mark, usual, onchange }: Props = $props();
	const { role, entry } = $derived(mark);
	const isCreature = $derived(role === 'enemy' || role === 'ally');
</script>

{#snippet field(key: 'name' | 'count' | 'hp' | 'ac', label: string, placeholder?: number)}
	<label class={['field', key, { each: key === 'hp' && textOf(entry.hp).includes(',') }]}>
		<span class="soft">{label}</span>
		<input
			value={mark.correction?.change[key] ?? textOf(entry[key])}
			placeholder={placeholder?.toString()}
			inputmode={key === 'name' || key === 'hp' ? undefined : 'numeric'}
			maxlength={key === 'hp' ? undefined : MAX_NAME_LENGTH}
			autocomplete="off"
			onfocus={({ currentTarget }) => key !== 'name' && currentTarget.select()}
			oninput={({ currentTarget }) => onchange({ [key]: currentTarget.value })}
		/>
	</label>
{/snippet}

<div class="fields">
	{#if role !== 'hero'}
		{@render field('count', role === 'clock' ? m.mark_filled() : m.how_many(), Number(isCreature))}
	{/if}
	{@render field('name', m.name())}
	{#if role !== 'hero'}
		{@render field('hp', role === 'clock' ? m.mark_size() : m.mark_hp(), usual.hp)}
	{/if}
	{#if isCreature}{@render field('ac', m.armour_class(), usual.ac)}{/if}
</div>

<style>
	.fields {
		display: flex;
		align-items: end;
		gap: var(--space-1);
	}

	label.field {
		flex: 0 0 3.2rem;
		font: inherit;
		white-space: nowrap;

		span {
			font-size: var(--text-xs);
		}

		input {
			padding-inline: 0.4em;
		}

		&.name {
			flex: 1;
		}

		&.count,
		&.hp {
			flex-basis: 4rem;
		}

		&.each {
			flex-basis: 5.2rem;
		}
	}
</style>
