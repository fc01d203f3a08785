<script lang="ts">
	import { playerView } from '#lib/rules/player-view.ts';
	import { describeLastNews } from '#lib/words/news.ts';
	import DisplayScreen from '../display/DisplayScreen.svelte';
	import { getCampaign } from '../kit/campaign.ts';

	const { game } = getCampaign();
</script>

<DisplayScreen
	view={game.live && playerView(game.live.fight)}
	cards={game.live?.cards}
	told={game.live && describeLastNews(game.live.log)}
	portraits={game.party.portraits}
/>
