<script lang="ts">
	import { tick } from 'svelte';
	import { m } from '#lib/messages/messages.js';
	import GroupWords from '../enemies/GroupWords.svelte';
	import { encountersOf, type ReviewRow } from './review.ts';
	import RowEditor from './RowEditor.svelte';

	interface Props {
		rows: ReviewRow[];
		/** The row that is being corrected. */
		edited: ReviewRow | undefined;
	}

	let { rows = $bindable(), edited = $bindable() }: Props = $props();
	const heroes = $derived(rows.filter(({ place }) => place === 'heroes'));
	const leftOut = $derived(rows.filter(({ place }) => place === 'left-out'));
	let region: HTMLElement | undefined;

	async function replace(row: ReviewRow, others: ReviewRow[]): Promise<void> {
		rows = rows.flatMap((each) => (each === row ? others : each));
		edited = undefined;
		await tick();
		region?.focus({ preventScroll: true });
	}
</script>

{#snippet list(some: ReviewRow[])}
	<ul class="stack">
		{#each some as row (row)}
			<li class="stack">
				{#if row === edited}
					<RowEditor {row} ondone={(others) => replace(row, others)} />
				{:else}
					<button onclick={() => (edited = row)}>
						<span class="field grow">
							{#if row.group && row.place === 'enemies'}
								<GroupWords group={row.group} />
							{:else}
								<bdi class={{ name: row.group }}>{row.group?.name ?? row.text}</bdi>
							{/if}
							{#if row.cause}<span class="soft">{row.cause}</span>{/if}
						</span>
						<span class="soft verb">
							{row.place === 'left-out' ? m.import_take() : m.import_correct()}
						</span>
					</button>
				{/if}
			</li>
		{/each}
	</ul>
{/snippet}

<section class="stack" aria-label={m.import_preview()} tabindex="-1" bind:this={region}>
	{#if heroes.length > 0}
		<h3>{m.heroes()}</h3>
		{@render list(heroes)}
	{/if}
	{#each encountersOf(rows) as encounter, index (index)}
		<h3>{encounter.name || m.encounter()}</h3>
		{@render list(encounter.rows)}
	{/each}
</section>
{#if leftOut.length > 0}
	<details
		open={leftOut.length <= 3 || leftOut.length === rows.length || edited?.place === 'left-out'}
	>
		<summary>{m.import_left_out({ count: leftOut.length })}</summary>
		{@render list(leftOut)}
	</details>
{/if}

<style>
	section {
		outline: none;
	}

	ul {
		--gap: 0.3rem;
	}

	button {
		padding-block: 0.4rem;
		border-color: var(--line);
		font-weight: 400;
		text-align: start;
	}

	.verb {
		flex: none;
		color: var(--gold);
		font-weight: 600;
	}
</style>
