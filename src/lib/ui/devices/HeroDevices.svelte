<script lang="ts">
	import { findMember } from '#lib/party/party.ts';
	import { getGame } from '../state/game.svelte.ts';
	import SensorSection from './SensorSection.svelte';
	import TagSection from './TagSection.svelte';

	const { hero }: { hero: string } = $props();
	const game = getGame();
	const member = $derived(findMember(game.party, hero));
</script>

{#if member}
	<div class="stack">
		<SensorSection {member} />
		<TagSection owner={{ kind: 'hero', id: hero }} />
	</div>
{/if}
