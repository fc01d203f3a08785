<script lang="ts">
	import type { Hardware } from '#lib/game/hardware.ts';
	import { findMember } from '#lib/party/party.ts';
	import RadioAdvice from './RadioAdvice.svelte';
	import SensorSection from './SensorSection.svelte';
	import TagSection from './TagSection.svelte';

	const { hardware, hero }: { hardware: Hardware; hero: string } = $props();

	const member = $derived(findMember(hardware.paired, hero));
</script>

{#if member}
	<div class="stack">
		<SensorSection {hardware} {member} />
		<TagSection {hardware} owner={{ kind: 'hero', id: hero }} />
		<RadioAdvice devices={hardware.devices} />
	</div>
{/if}
