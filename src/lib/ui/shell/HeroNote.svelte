<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { findMember, updateMember } from '#lib/party/party.ts';
	import { getCampaign } from '../kit/campaign.ts';
	import NoteField from '../kit/NoteField.svelte';

	const { hero }: { hero: string } = $props();
	const { game } = getCampaign();
	const member = $derived(findMember(game.party, hero));
</script>

{#if member}
	<NoteField
		label={m.note_for_gm()}
		note={member.note}
		onchange={(note) => game.changeParty(updateMember(game.party, hero, { note }))}
	/>
{/if}
