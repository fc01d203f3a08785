<!-- A note with its marks drawn in. Any other word can be touched, or reached by the arrow keys. -->
<script lang="ts">
	import { on } from 'svelte/events';
	import type { NoteLine } from '#lib/imports/note/lines.ts';
	import { m } from '#lib/messages/messages.js';
	import NoteLayout from '../../enemies/NoteLayout.svelte';
	import type { Contents } from './contents.ts';
	import MarkedWords from './MarkedWords.svelte';
	import type { Marker } from './marker.svelte.ts';
	import { moveAmongWords } from './word-keys.ts';

	interface Props {
		marker: Marker;
		problems: Contents['problems'];
		/** The indices of the first line to show, and of the one after the last. */
		from?: number;
		to?: number;
		onchoose: () => void;
	}

	const { marker, problems, from = 0, to = Infinity, onchoose }: Props = $props();
	const PAGE = 300;
	const hintId = $props.id();
	let shown = $state(PAGE);
	const all = $derived(marker.scan.lines.slice(from, to));
	const indices = $derived(new Map<NoteLine, number>(all.map((line, at) => [line, from + at])));

	function choose(target: EventTarget | null): void {
		const element = target instanceof Element ? target.closest<HTMLElement>('[data-place]') : null;
		const [at = -1, from = 0, to = 0] = element?.dataset.place?.split(' ').map(Number) ?? [];
		if (!element) return;
		if (element.matches('.mark')) marker.chosen = { at, from, to };
		else marker.touch({ at, from, to });
		onchoose();
	}

	function listen(note: HTMLElement): () => void {
		const stops = [
			on(note, 'click', ({ target }) => choose(target)),
			on(note, 'keydown', (event) => {
				const isPress = event.key === 'Enter' || event.key === ' ';
				if (isPress) choose(event.target);
				else if (!moveAmongWords(note, event.key)) return;
				else if (event.shiftKey) choose(document.activeElement);
				event.preventDefault();
				if (isPress)
					requestAnimationFrame(() =>
						note.closest('dialog')?.querySelector<HTMLElement>('[data-roles] button')?.focus()
					);
			})
		];
		return () => stops.forEach((stop) => stop());
	}
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
	role="group"
	tabindex="0"
	aria-label={m.note_label()}
	aria-describedby={hintId}
	{@attach listen}
>
	<NoteLayout lines={all.slice(0, shown)}>
		{#snippet words(line, span)}
			<MarkedWords {marker} {problems} {line} at={indices.get(line) ?? 0} {span} />
		{/snippet}
	</NoteLayout>
</div>
<p id={hintId} class="unseen">{m.note_keys()}</p>
{#if all.length > shown}
	<button onclick={() => (shown += PAGE)}>{m.show_more({ count: all.length - shown })}</button>
{/if}

<style>
	div {
		/* Room for a finger between the lines. */
		--note-leading: 1.75;

		border-radius: var(--radius);
	}
</style>
