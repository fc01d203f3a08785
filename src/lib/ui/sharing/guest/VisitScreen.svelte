<script lang="ts">
	import { untrack } from 'svelte';
	import { m } from '#lib/messages/messages.js';
	import { findMember } from '#lib/party/party.ts';
	import type { Visit } from '#lib/sharing/visit.ts';
	import { announceTags } from '../../devices/announce-tags.ts';
	import DisplayScreen from '../../display/DisplayScreen.svelte';
	import { getNotices } from '../../kit/notices.svelte.ts';
	import GamePage from '../../page/GamePage.svelte';
	import PlayerScreen from './PlayerScreen.svelte';
	import SeatPicker from './SeatPicker.svelte';
	import VisitBar from './VisitBar.svelte';

	const { visit }: { visit: Visit } = $props();
	const notices = getNotices();
	$effect(() => untrack(() => announceTags(visit.hardware, notices)));
	const { table, seat } = $derived(visit);
	const member = $derived(table && findMember(table.party, seat?.hero ?? ''));
</script>

<svelte:head><title>{member?.name ?? m.join_title()} · Greenside</title></svelte:head>

<GamePage hardware={visit.hardware}>
	{#if table && member}
		{#key member.id}<PlayerScreen {visit} {member} />{/key}
	{:else if seat?.coGm === 'approved'}
		{#await import('./CoGmScreen.svelte') then { default: CoGmScreen }}
			<CoGmScreen {visit} />
		{/await}
	{:else}
		<VisitBar {visit} />
		{#if !table}
			<h1>{visit.status === 'closed' ? m.join_closed() : m.join_title()}</h1>
		{:else if visit.watches}
			<DisplayScreen view={table.fight?.players} />
		{:else}
			<SeatPicker {visit} {table} />
		{/if}
	{/if}
</GamePage>

<style>
	h1 {
		margin: auto;
		padding: 1rem;
		text-align: center;
	}
</style>
