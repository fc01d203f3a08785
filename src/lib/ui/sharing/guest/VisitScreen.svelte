<script lang="ts">
	import { untrack } from 'svelte';
	import { m } from '#lib/messages/messages.js';
	import { findMember } from '#lib/party/party.ts';
	import type { Visit } from '#lib/sharing/guest/visit.ts';
	import { makeJoinLink } from '#lib/sharing/wire/invitation.ts';
	import { announceTags } from '../../devices/announce-tags.ts';
	import DisplayScreen from '../../display/DisplayScreen.svelte';
	import { appRoot } from '../../kit/app-root.ts';
	import { getNotices } from '../../kit/notices.svelte.ts';
	import { settings } from '../../kit/settings.svelte.ts';
	import GamePage from '../../page/GamePage.svelte';
	import PlayerScreen from '../player/PlayerScreen.svelte';
	import NoTable from './NoTable.svelte';
	import SeatPicker from './SeatPicker.svelte';
	import { updateWhenOutdated } from './update-when-outdated.svelte.ts';
	import UpdateOffer from './UpdateOffer.svelte';
	import VisitBar from './VisitBar.svelte';

	const { visit }: { visit: Visit } = $props();
	const notices = getNotices();
	$effect(() => untrack(() => announceTags(visit.hardware, notices)));
	updateWhenOutdated(() => visit.status === 'page-outdated');
	const { table, seat } = $derived(visit);
	const member = $derived(table && findMember(table.party, seat?.hero ?? ''));
	const isCoGm = $derived(seat?.coGm === 'approved');
	/** In a new tab, a co-GM has only the players' view until the host is heard. */
	const lacksLog = $derived(table?.fight !== undefined && !table.fight.recent);
</script>

<svelte:head><title>{member?.name ?? m.join_title()} · Greenside</title></svelte:head>

<GamePage hardware={visit.hardware}>
	<!-- In a fight it waits under Options, since updating drops the sensors. -->
	{#if !table?.fight}<UpdateOffer />{/if}
	{#if table && member}
		{#key member.id}<PlayerScreen {visit} {member} />{/key}
	{:else if isCoGm && !lacksLog}
		{#await import('./CoGmScreen.svelte') then { default: CoGmScreen }}
			<CoGmScreen {visit} />
		{/await}
	{:else}
		<VisitBar {visit} />
		{#if !table}
			<NoTable {visit} />
		{:else if visit.watches || isCoGm || table.isWatchOnly}
			<DisplayScreen
				view={table.fight?.players}
				cards={table.fight?.cards}
				portraits={visit.portraits}
				told={table.fight?.told?.[settings.locale]}
				joinLink={table.showsJoinCode ? makeJoinLink(appRoot(), visit.invitation) : undefined}
			/>
		{:else}
			<SeatPicker {visit} {table} />
		{/if}
	{/if}
</GamePage>
