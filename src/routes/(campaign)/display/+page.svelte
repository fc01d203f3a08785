<script lang="ts">
	import { page } from '$app/state';
	import { m } from '#lib/messages/messages.js';
	import { playerView } from '#lib/rules/player-view.ts';
	import DisplayScreen from '#lib/ui/display/DisplayScreen.svelte';
	import { getCampaign } from '#lib/ui/kit/campaign.ts';
	import { settings } from '#lib/ui/kit/settings.svelte.ts';
	import { describeLastNews } from '#lib/words/news.ts';

	const campaign = getCampaign();
	campaign.tab.follow();
	const view = $derived(campaign.game.live && playerView(campaign.game.live.fight));
	const party = $derived(campaign.game.party.id);
	let joinLink = $state<string>();

	$effect(() => {
		if (!settings.values.showsJoinCode) return;
		const id = party;
		const following = import('#lib/ui/sharing/host/stored-join-link.ts').then(
			({ followJoinLink }) => followJoinLink(id, (link) => (joinLink = link))
		);
		return () => {
			joinLink = undefined;
			void following.then((stop) => stop());
		};
	});
</script>

<svelte:head><title>{m.display()} · Greenside</title></svelte:head>

<main>
	{#if campaign.tab.role}
		<DisplayScreen
			{view}
			cards={campaign.game.live?.cards}
			{joinLink}
			told={campaign.game.live && describeLastNews(campaign.game.live.log)}
			portraits={campaign.game.party.portraits}
			isTwoSided={page.url.searchParams.has('centre')}
		/>
	{/if}
</main>

<style>
	main {
		height: 100dvh;
	}
</style>
