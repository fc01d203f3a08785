<!-- Some of a line of a note, with its marks drawn in and each other word ready for a touch. -->
<script lang="ts">
	import type { NoteLine, Span } from '#lib/imports/note/lines.ts';
	import { wordsIn } from '#lib/imports/note/sentence.ts';
	import NoteWords from '../../enemies/NoteWords.svelte';
	import { cutAround } from '../../enemies/pieces.ts';
	import type { Contents } from './contents.ts';
	import type { Corrected } from './corrections.ts';
	import type { Marker } from './marker.svelte.ts';
	import MarkTags from './MarkTags.svelte';

	interface Props {
		marker: Marker;
		problems: Contents['problems'];
		line: NoteLine;
		/** The index of the line. */
		at: number;
		span: Span;
	}

	const { marker, problems, line, at, span }: Props = $props();
	const touchables: (Span & { mark?: Corrected })[] = $derived.by(() => {
		const marks = marker.marks.filter((mark) => mark.at === at);
		const words = wordsIn(line.text).filter(
			(word) => !marks.some(({ from, to }) => from < word.to && word.from < to)
		);
		return [...marks.map((mark) => ({ from: mark.from, to: mark.to, mark })), ...words].sort(
			(a, b) => a.from - b.from
		);
	});
</script>

{#each cutAround(span, touchables) as piece (piece.from)}
	{const mark = $derived(piece.over?.mark)}
	{const place = $derived(mark?.name ?? piece)}
	{const { chosen } = $derived(marker)}
	{const isChosen = $derived(chosen?.at === at && chosen.from < piece.to && piece.from < chosen.to)}
	{#if mark}
		<span
			role="button"
			tabindex="0"
			class={['mark', problems.has(mark) ? 'unclear' : mark.role, { chosen: isChosen }]}
			data-place="{at} {place.from} {place.to}"
		>
			<NoteWords {line} span={piece} /><MarkTags {mark} isUnclear={problems.has(mark)} />
		</span>
	{:else if piece.over}
		<span
			tabindex="-1"
			class={['word', { chosen: isChosen }]}
			data-place="{at} {place.from} {place.to}"
		>
			<NoteWords {line} span={piece} />
		</span>
	{:else}
		<span class={{ chosen: isChosen }}><NoteWords {line} span={piece} /></span>
	{/if}
{/each}

<style>
	[data-place] {
		padding-block: 0.15em;
		outline-offset: 0;
		cursor: pointer;
	}

	.mark {
		/* Moves to the next line whole, so that a count stays with its name. */
		display: inline-block;
		padding-inline: 0.3em;
		border-radius: 0.35em;
		background: var(--gm);
		color: var(--on-gm);
		font-weight: 600;
		line-height: 1.25;
	}

	.ally,
	.hero {
		background: var(--green);
		color: var(--on-green);
	}

	.clock {
		background: var(--mark);
		color: var(--on-mark);
	}

	.none,
	.unclear {
		padding-inline: 0;
		background: none;
		color: inherit;
		font-weight: inherit;
		text-decoration: underline dotted var(--outline);
	}

	.unclear {
		color: var(--warning);
		text-decoration: underline wavy;
	}

	.chosen:not(.mark) {
		padding-block: 0.15em;
		background: var(--ink);
		color: var(--page);
	}

	.mark.chosen {
		outline: 2px solid var(--ink);
	}
</style>
