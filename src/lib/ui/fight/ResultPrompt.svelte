<script lang="ts">
	import type { FightView, Say } from '#lib/game/tabletop.ts';
	import type { Hero } from '#lib/rules/fight.ts';
	import Dialog from '../kit/Dialog.svelte';
	import RollButtons from './RollButtons.svelte';
	import { describeRoll } from './seat-words.ts';

	const {
		view,
		say,
		hero,
		onclose
	}: { view: FightView; say: Say; hero: Hero; onclose: () => void } = $props();
</script>

<Dialog title={hero.name} {onclose}>
	<div>
		<RollButtons
			meaning={describeRoll(view, hero)}
			isLit
			onroll={(result) => {
				say({ do: 'roll', hero: hero.id, result }, 'tag');
				onclose();
			}}
		/>
	</div>
</Dialog>

<style>
	div {
		font-size: 2rem;
	}
</style>
