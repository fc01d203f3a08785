<script lang="ts">
	import FightScreen from '../fight/FightScreen.svelte';
	import { getApp } from '../state/app.svelte.ts';
	import type { LiveTable } from '../state/live-table.svelte.ts';
	import SaveMark from './SaveMark.svelte';

	const { live }: { live: LiveTable } = $props();
	const app = getApp();
</script>

<FightScreen {live} onend={() => app.endFight()}>
	{#snippet status()}<SaveMark />{/snippet}
</FightScreen>
