<script lang="ts">
	import type { Hero } from '#lib/rules/fight.ts';
	import Dialog from '../kit/Dialog.svelte';
	import type { LiveTable } from '../state/live-table.svelte.ts';
	import RollButtons from './RollButtons.svelte';
	import { describeRoll } from './seat-words.ts';

	const { live, hero, onclose }: { live: LiveTable; hero: Hero; onclose: () => void } = $props();
</script>

<Dialog title={hero.name} {onclose}>
	<div>
		<RollButtons
			meaning={describeRoll(live, hero)}
			isLit
			onroll={(result) => {
				live.say({ do: 'roll', hero: hero.id, result }, 'tag');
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
