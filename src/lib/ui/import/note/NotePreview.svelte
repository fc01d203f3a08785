<!-- A note that is about to be stored, as the encounters that it is cut into. -->
<script lang="ts">
	import type { Bestiary } from '#lib/campaign/bestiary.ts';
	import { m } from '#lib/messages/messages.js';
	import { isolate } from '#lib/words/isolate.ts';
	import { describeContents } from '#lib/words/marks.ts';
	import MarkedNote from './MarkedNote.svelte';
	import type { Marker } from './marker.svelte.ts';
	import type { PlannedPart } from './plan-note.ts';
	import Roster from './Roster.svelte';

	interface Props {
		marker: Marker;
		plan: PlannedPart[];
		bestiary: Bestiary;
		onchoose: () => void;
	}

	const { marker, plan, bestiary, onchoose }: Props = $props();
	/** More parts than these are folded. */
	const MOST_OPEN = 4;
	const isOpen = $state<Record<number, boolean>>({});
	/** In lines. Who is in a longer part is said above it, since its marks may be far down. */
	const SHORT_PART = 12;
	const FATES = {
		updates: m.note_updates,
		replaces: m.note_replaces,
		kept: m.note_kept,
		renamed: m.import_renamed
	};

	// A new mark may make so many parts that they fold.
	$effect(() => {
		const at = marker.chosen?.at ?? -1;
		const own = plan.find(({ part }) => part.from <= at && at < part.to);
		if (own) isOpen[own.part.from] = true;
	});
</script>

{#snippet body({ part, name, contents, fate, old }: PlannedPart)}
	{#if fate !== 'new'}<p class={['soft', { fate: fate !== 'updates' }]}>
			{FATES[fate]({ name: isolate(old?.name ?? name) })}
		</p>{/if}
	{const isLong = $derived(part.to - part.from > SHORT_PART)}
	{#if isLong}<Roster {contents} {bestiary} />{/if}
	<MarkedNote {marker} problems={contents.problems} from={part.from} to={part.to} {onchoose} />
	{#if !isLong}<Roster {contents} {bestiary} />{/if}
{/snippet}

{#each plan as planned (planned.part.from)}
	{const { from } = $derived(planned.part)}
	{#if plan.length <= MOST_OPEN}
		<div class="stack part">{@render body(planned)}</div>
	{:else}
		<details class="part" bind:open={isOpen[from]}>
			<summary>
				<bdi class="name">{planned.name}</bdi>
				<span class="soft">{describeContents([planned.contents])}</span>
			</summary>
			{#if isOpen[from]}<div class="stack">{@render body(planned)}</div>{/if}
		</details>
	{/if}
{/each}

<style>
	.part {
		border-top: 1px solid var(--line);
	}

	div.part {
		padding-top: var(--space-3);
	}

	.fate {
		color: var(--warning);
	}
</style>
