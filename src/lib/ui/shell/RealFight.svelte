<script lang="ts">
	import { untrack } from 'svelte';
	import { resolve } from '$app/paths';
	import { m } from '#lib/messages/messages.js';
	import { cuePhaseChanges } from '../fight/cues.ts';
	import FightScreen from '../fight/FightScreen.svelte';
	import { getCampaign } from '../kit/campaign.ts';
	import { settings } from '../kit/settings.svelte.ts';
	import ShareMark from '../sharing/host/ShareMark.svelte';
	import type { LiveTable } from '../state/live-table.svelte.ts';
	import AppLinks from './AppLinks.svelte';
	import SaveMark from './SaveMark.svelte';

	const { live }: { live: LiveTable } = $props();
	const campaign = getCampaign();

	$effect(() => {
		const table = live;
		return untrack(() => cuePhaseChanges(table));
	});
</script>

<FightScreen {live} hasShortcuts={settings.values.shortcuts} onend={() => campaign.endFight()}>
	{#snippet status()}<ShareMark /><SaveMark />{/snippet}
	{#snippet menu()}
		<a class="button" href={resolve('/display/')} target="_blank">{m.display_open()}</a>
		<a class="button" href={resolve('/display/?centre')} target="_blank">
			{m.display_open_centre()}
		</a>
		<AppLinks />
	{/snippet}
</FightScreen>
