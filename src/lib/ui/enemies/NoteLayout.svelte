<!-- Lays out the lines of a note. Whoever uses it draws their words. -->
<script lang="ts">
	import type { Snippet } from 'svelte';
	import type { NoteLine, Span } from '#lib/imports/note/lines.ts';
	import { blocksOf, cellsOf } from './pieces.ts';

	interface Props {
		lines: readonly NoteLine[];
		words: Snippet<[line: NoteLine, span: Span]>;
	}

	const { lines, words }: Props = $props();
	const MOST_INDENT = 8;
</script>

<div class="note">
	{#each blocksOf(lines) as block, index (index)}
		{#if block[0]?.kind === 'row'}
			<table>
				<tbody>
					{#each block as line, index (index)}
						<tr>
							{#each cellsOf(line) as cell (cell.from)}
								<td>{@render words(line, cell)}</td>
							{/each}
						</tr>
					{/each}
				</tbody>
			</table>
		{:else}
			<div class={['block', `of-${block[0]?.kind ?? ''}`]}>
				{#each block as line, index (index)}
					<p
						dir="auto"
						class={[line.kind, { title: line.kind === 'heading' && line.depth < 3 }]}
						data-bullet={line.kind === 'item' ? line.tag || '•' : undefined}
						style:--indent={line.kind === 'item' ? Math.min(line.depth, MOST_INDENT) : undefined}
					>
						{@render words(line, { from: 0, to: line.text.length })}
					</p>
				{/each}
			</div>
		{/if}
	{/each}
</div>

<style>
	.note {
		line-height: var(--note-leading, 1.4);
		overflow-wrap: anywhere;

		> * + * {
			margin-top: 0.6em;
		}

		> .of-item + .of-item {
			margin-top: 0.15em;
		}

		> * + .of-heading {
			margin-top: 1em;
		}
	}

	.heading {
		font: 700 1.15em/1.25 var(--serif);
	}

	.title {
		font-size: 1.35em;
	}

	.item {
		padding-inline-start: calc(1.3em + var(--indent) * 0.3em);

		&::before {
			content: attr(data-bullet);
			/* Stays by the first line, however tall a mark makes it. */
			float: inline-start;
			min-width: 1.3em;
			margin-inline-start: -1.3em;
		}
	}

	.of-code {
		padding-inline-start: 0.7em;
		border-inline-start: 2px solid var(--line);
		font-size: 0.9em;
		white-space: pre-wrap;
	}

	table {
		/* A wide one scrolls, which reads better than words that are broken to fit. */
		display: block;
		overflow-x: auto;
		overflow-wrap: normal;
		border-collapse: collapse;
		font-size: 0.9em;
	}

	tbody {
		display: table;
		width: max-content;
	}

	td {
		max-width: 15em;
		padding: 0.15em 0.6em 0.15em 0;
		border-bottom: 1px solid var(--line);
		vertical-align: top;
	}

	tr:first-child {
		font-weight: 700;
	}
</style>
