<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { describeShareProblem } from '#lib/words/sharing.ts';
	import { getCampaign } from '../../kit/campaign.ts';
	import Dialog from '../../kit/Dialog.svelte';
	import { getNotices } from '../../kit/notices.svelte.ts';
	import { chosenBroker, findRootForGuests } from '../../settings/brokers.ts';
	import BrokerSettings from '../../settings/BrokerSettings.svelte';
	import { loadHosting, sharing } from './entry.svelte.ts';
	import GuestList from './GuestList.svelte';
	import JoinCode from './JoinCode.svelte';

	const { onclose }: { onclose: () => void } = $props();
	const { hosting } = $derived(sharing);
	const root = findRootForGuests();
	/** Decided once, so that nothing moves while the players scan. */
	const opensOnRequest = sharing.hosting?.guests.some(({ coGm }) => coGm === 'asked');
	void loadHosting(getCampaign(), getNotices()).then((loaded) =>
		loaded.host ? undefined : open()
	);

	function open(): void {
		void sharing.hosting?.open(chosenBroker.read());
	}

	function stop(): void {
		hosting?.close();
		onclose();
	}
</script>

<Dialog title={m.share_title()} {onclose}>
	{#if hosting?.host && hosting.invitation}
		{#if opensOnRequest}<GuestList {hosting} host={hosting.host} />{/if}
		{#await root then root}<JoinCode {root} invitation={hosting.invitation} />{/await}
		{#if hosting.isTooLarge}<p class="problem">{m.share_too_large()}</p>{/if}
		{#if !opensOnRequest}<GuestList {hosting} host={hosting.host} />{/if}
		<div class="stack">
			<div class="pairs">
				<button onclick={open}>{m.share_new_link()}</button>
				<button onclick={stop}>{m.share_stop()}</button>
			</div>
			<p class="soft">{m.share_new_link_explained()}</p>
		</div>
	{:else if hosting?.problem}
		<p class="problem" role="alert">{describeShareProblem(hosting.problem)}</p>
		<BrokerSettings isOpen />
		<button class="primary" onclick={open}>{m.try_again()}</button>
	{:else}
		<p role="status">{m.guest_connecting()}</p>
	{/if}
</Dialog>
