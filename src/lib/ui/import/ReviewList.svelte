<script lang="ts">
	import { tick } from 'svelte';
	import { m } from '#lib/messages/messages.js';
	import { isolate } from '#lib/words/isolate.ts';
	import GroupWords from '../enemies/GroupWords.svelte';
	import type { Intake } from './intake.svelte.ts';
	import type { ListImport } from './list-import.svelte.ts';
	import type { Planned } from './plan.ts';
	import type { Place, ReviewRow } from './review.ts';
	import RowEditor from './RowEditor.svelte';

	interface Props {
		list: ListImport;
		/** The row that is being corrected. */
		edited: ReviewRow | undefined;
		intake: Intake;
	}

	let { list, edited = $bindable(), intake }: Props = $props();
	const { heroes, encounters, creatures, leftOut } = $derived(intake);
	const PAGE = 50;
	let shownCreatures = $state(PAGE);
	let region: HTMLElement | undefined;

	function describeFate({ fate, encounter }: Planned): string {
		if (fate === 'known') return m.import_known();
		return fate === 'replaces'
			? m.import_replaces()
			: m.import_renamed({ name: isolate(encounter.name) });
	}

	async function correct(row: ReviewRow, place: Place, text?: string): Promise<void> {
		list.correct(row, place, text);
		edited = undefined;
		await tick();
		region?.focus({ preventScroll: true });
	}
</script>

{#snippet rowList(rows: ReviewRow[])}
	<ul class="stack">
		{#each rows as row (row)}
			{const remark = $derived(row.cause ?? intake.remarkOn(row))}
			<li class="stack">
				{#if row === edited}
					<RowEditor
						{row}
						bestiary={intake.bestiary}
						ondone={(place, text) => correct(row, place, text)}
					/>
				{:else}
					<button onclick={() => (edited = row)}>
						<span class="field grow">
							{#if row.group && row.place === 'enemies'}
								<GroupWords
									group={intake.isForBestiary ? row.group : intake.complete(row.group)}
									showsGaps
								/>
							{:else if row.group && row.place === 'bestiary'}
								<GroupWords group={row.group} showsGaps />
							{:else}
								<bdi class={{ name: row.group }}>{row.group?.name ?? row.text}</bdi>
							{/if}
							{#if remark}<span class="soft">{remark}</span>{/if}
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
		{@render rowList(heroes)}
	{/if}
	{#each encounters as planned, index (index)}
		<h3>{planned.title}</h3>
		{#if planned.fate !== 'new'}<p class="soft fate">{describeFate(planned)}</p>{/if}
		{@render rowList(planned.rows)}
	{/each}
	{#if creatures.length > 0}
		<h3>{m.bestiary()} ({creatures.length})</h3>
		{@render rowList(creatures.slice(0, shownCreatures))}
		{#if creatures.length > shownCreatures}
			<button onclick={() => (shownCreatures += PAGE)}>
				{m.show_more({ count: creatures.length - shownCreatures })}
			</button>
		{/if}
	{/if}
</section>
{#if leftOut.length > 0}
	<details
		open={leftOut.length <= 3 ||
			leftOut.length === list.rows.length ||
			edited?.place === 'left-out'}
	>
		<summary>{m.import_left_out({ count: leftOut.length })}</summary>
		{@render rowList(leftOut)}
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

	.fate {
		color: var(--warning);
	}

	.verb {
		flex: none;
		color: var(--gold);
		font-weight: 600;
	}
</style>
