<!-- A stat block or a note, on paper. -->
<script lang="ts">
	const { title, text, onroll }: { title?: string; text: string; onroll: (dice: string) => void } =
		$props();
</script>

<article>
	{#if title}<h2>{title}</h2>{/if}
	{#await import('../../enemies/NoteText.svelte') then { default: NoteText }}
		<NoteText {text} {title} {onroll} />
	{/await}
</article>

<style>
	article {
		padding: var(--space-3);
		border: 1px solid #d8c9a3;
		border-radius: var(--radius);
		color-scheme: light;
		background: #f5eddb;
		color: #1b2019;
		font-size: var(--text-s);
	}

	h2 {
		margin-bottom: var(--space-2);
		border-bottom: 2px solid;
		color: #7d1d15;
		font-size: var(--text-l);
	}
</style>
