<script lang="ts">
	import { GM_TAGS } from '#lib/cards/cards.ts';
	import type { Hardware } from '#lib/game/hardware.ts';
	import { m } from '#lib/messages/messages.js';
	import { type Owner, TAG_SIDES, type TagSide } from '#lib/party/tags.ts';
	import { nameOwner } from '#lib/words/owners.ts';
	import Choice from '../kit/Choice.svelte';
	import Dialog from '../kit/Dialog.svelte';
	import PairTagsDialog from './PairTagsDialog.svelte';

	const { hardware, serial, onclose }: { hardware: Hardware; serial: string; onclose: () => void } =
		$props();

	const SIDE_LABELS = { green: m.side_green, red: m.side_red, any: m.side_any };
	let side = $state<TagSide>('green');
	let owner = $state.raw<Owner>();

	const heroes: Owner[] = $derived(hardware.members.map(({ id }) => ({ kind: 'hero', id })));
	const others: Owner[] = $derived([
		...GM_TAGS.map((kind) => ({ kind })),
		...(hardware.table.view?.fight.enemies ?? []).map(({ name }) => ({
			kind: 'enemy' as const,
			name
		}))
	]);
</script>

{#snippet choices(heading: string, owners: Owner[])}
	<section class="stack">
		<h3>{heading}</h3>
		<div class="row wrap">
			{#each owners as each (each)}
				<button onclick={() => (owner = each)}>{nameOwner(hardware.paired, each)}</button>
			{/each}
		</div>
	</section>
{/snippet}

{#if owner}
	<PairTagsDialog
		{hardware}
		{owner}
		first={{ serial, side: owner.kind === 'hero' ? side : 'any' }}
		{onclose}
	/>
{:else}
	<Dialog title={m.stranger_title()} {onclose}>
		<Choice
			legend={m.stranger_side()}
			options={TAG_SIDES.map((value) => ({ value, label: SIDE_LABELS[value]() }))}
			value={side}
			onchange={(value) => (side = value)}
		/>
		{@render choices(m.stranger_hero(), heroes)}
		{@render choices(m.stranger_other(), others)}
	</Dialog>
{/if}
