<script lang="ts">
	import { playerView } from '#lib/rules/player-view.ts';
	import DisplayScreen from '../display/DisplayScreen.svelte';
	import { getGame } from '../state/game.svelte.ts';

	const game = getGame();
</script>

<DisplayScreen view={game.live && playerView(game.live.fight)} />
