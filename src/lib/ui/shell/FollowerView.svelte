<script lang="ts">
	import { playerView } from '#lib/rules/player-view.ts';
	import DisplayScreen from '../display/DisplayScreen.svelte';
	import { getCampaign } from '../kit/campaign.ts';

	const { game } = getCampaign();
</script>

<DisplayScreen view={game.live && playerView(game.live.fight)} portraits={game.party.portraits} />
