<script lang="ts">
	import type { StoredFight } from '#lib/formats/records.ts';
	import { m } from '#lib/messages/messages.js';
	import { heroStories, neverRevealed } from '#lib/table/chronicle.ts';
	import { logOf } from '#lib/table/history.ts';
	import { fightAsMarkdown } from '#lib/words/markdown.ts';
	import { describeNeglect, titleOf } from '#lib/words/story.ts';
	import Dialog from '../kit/Dialog.svelte';
	import { download } from '../kit/download.ts';
	import ColourChart from './ColourChart.svelte';
	import LogList from './LogList.svelte';

	interface Props {
		fight: StoredFight;
		/** Absent where the fight cannot go on now. */
		onreopen?: () => void;
		onclose: () => void;
	}

	const { fight, onreopen, onclose }: Props = $props();
	const log = $derived(logOf(fight));
	const stories = $derived(heroStories(log));
	const hasSecrets = $derived(neverRevealed(log).size > 0);
	let exportsSecrets = $state(false);
	let showsLog = $state(false);
</script>

<Dialog title={titleOf(fight)} {onclose}>
	<h3>{m.story_caption()}</h3>
	<ColourChart {stories} />
	{#each describeNeglect(stories) as sentence (sentence)}<p>{sentence}</p>{/each}
	{#if hasSecrets}
		<label class="check">
			<input type="checkbox" bind:checked={exportsSecrets} />{m.export_secrets()}
		</label>
	{/if}
	<div class="pairs">
		<button onclick={() => download('fight', 'md', fightAsMarkdown(fight, exportsSecrets))}>
			{m.export_markdown()}
		</button>
		{#if onreopen}<button onclick={onreopen}>{m.reopen_fight()}</button>{/if}
	</div>
	<button class="primary" onclick={onclose}>{m.done()}</button>
	<details bind:open={showsLog}>
		<summary>{m.the_log()}</summary>
		{#if showsLog}<LogList {log} />{/if}
	</details>
</Dialog>
