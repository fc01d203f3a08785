<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { entriesOf } from '#lib/table/chronicle.ts';
	import { fightAt, type Log, type Replaced } from '#lib/table/history.ts';
	import type { Command } from '#lib/table/input.ts';
	import { describeStep } from '#lib/words/events.ts';
	import Icon from '../kit/Icon.svelte';

	interface Props {
		log: Log;
		/** A co-GM has only the end of the log. */
		isWhole?: boolean;
		/** With it, each entry is a way back, and undone ones are a way forward. */
		ontravel?: (command: Command) => void;
		replaced?: readonly Replaced[];
	}

	const { log, isWhole = true, ontravel, replaced = [] }: Props = $props();
	const PAGE = 200;
	let shownCount = $state(PAGE);
	const from = $derived(Math.max(0, log.steps.length - shownCount));
	const entries = $derived(
		entriesOf(log, from)
			.filter(({ number }) => ontravel ?? number <= log.position)
			.reverse()
	);
</script>

{#snippet line(number: number, round: number, text: string)}
	{#each replaced.filter((each) => each.from === number).reverse() as { tip, steps } (tip)}
		{const first = $derived(describeStep(fightAt(log, number), steps[0]?.events ?? []))}
		<li class="row undone">
			<span class="soft round">{m.replaced_steps({ count: steps.length })}</span>
			<span class="grow text">{first}{steps.length > 1 ? ' …' : ''}</span>
			<button onclick={() => ontravel?.({ do: 'bring-back', tip })}>{m.bring_back()}</button>
		</li>
	{/each}
	<li class={['row', { undone: number > log.position }]}>
		<span class="soft round">{m.round_number({ round })}</span>
		<span class="grow text">{text}</span>
		{#if ontravel && number !== log.position}
			<button
				class="icon"
				aria-label={m.rewind_to({ event: text })}
				onclick={() => ontravel({ do: 'rewind', step: number })}
			>
				<Icon name={number > log.position ? 'redo' : 'undo'} />
			</button>
		{/if}
	</li>
{/snippet}

<ol class="stack" style:--gap="0" reversed>
	{#each entries as { number, round, before, step } (number)}
		{@render line(number, round, describeStep(before, step.events))}
	{/each}
	{#if from === 0 && isWhole}{@render line(0, 1, m.fight_begins())}{/if}
</ol>
{#if from > 0}
	<button onclick={() => (shownCount += PAGE)}>{m.show_earlier()}</button>
{/if}

<style>
	li {
		min-height: 2.4rem;
		padding-block: 0.15rem;
		border-top: 1px solid var(--line);
	}

	.round {
		flex: none;
		min-width: 4rem;
	}

	.undone .text {
		color: var(--soft-ink);
		text-decoration: line-through;
	}
</style>
