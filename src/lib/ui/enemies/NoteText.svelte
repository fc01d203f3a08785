<!-- A note or a stat block, to be read. With `onroll`, its dice are buttons. -->
<script lang="ts">
	import { linesOf } from '#lib/imports/note/lines.ts';
	import { findDice } from '#lib/rules/dice.ts';
	import NoteLayout from './NoteLayout.svelte';
	import NoteWords from './NoteWords.svelte';
	import { cutAround } from './pieces.ts';

	interface Props {
		text: string;
		/** What stands over it already, so that its first line need not repeat that. */
		title?: string;
		onroll?: (dice: string) => void;
	}

	const { text, title, onroll }: Props = $props();
	const lines = $derived(linesOf(text).filter((line, at) => at > 0 || line.text !== title));
</script>

<NoteLayout {lines}>
	{#snippet words(line, span)}
		{#each cutAround(span, onroll ? findDice(line.text) : []) as piece (piece.from)}
			{#if piece.over}
				{const { dice } = $derived(piece.over)}
				<button type="button" onclick={() => onroll?.(dice)}>{dice}</button>
			{:else}
				<NoteWords {line} span={piece} />
			{/if}
		{/each}
	{/snippet}
</NoteLayout>

<style>
	/* It takes a finger's room, and leaves the line as high as it was. */
	button {
		min-width: 0;
		min-height: 0;
		margin: -0.5em -0.25em;
		padding: 0.5em 0.25em;
		border: 0;
		background: none;
		font-weight: 700;
		line-height: inherit;
		text-decoration: underline dotted 2px;
		text-underline-offset: 0.2em;
	}
</style>
