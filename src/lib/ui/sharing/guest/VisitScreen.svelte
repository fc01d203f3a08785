<script lang="ts">
	import { untrack } from 'svelte';
	import { m } from '#lib/messages/messages.js';
	import { findMember } from '#lib/party/party.ts';
	import DisplayScreen from '../../display/DisplayScreen.svelte';
	import GamePage from '../../shell/GamePage.svelte';
	import { setGame } from '../../state/game.svelte.ts';
	import PlayerScreen from './PlayerScreen.svelte';
	import SeatPicker from './SeatPicker.svelte';
	import type { Visit } from './visit.svelte.ts';
	import VisitBar from './VisitBar.svelte';

	const { visit }: { visit: Visit } = $props();
	setGame(untrack(() => visit.game));
	const { table, seat } = $derived(visit);
	const member = $derived(table && findMember(table.party, seat?.hero ?? ''));
</script>

<svelte:head><title>{member?.name ?? m.join_title()} · Greenside</title></svelte:head>

<GamePage>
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
