<script lang="ts">
	import { goto } from '$app/navigation';
	import { resolve } from '$app/paths';
	import { m } from '#lib/messages/messages.js';
	import { namesOf, type Party } from '#lib/party/party.ts';
	import { isolate } from '#lib/words/isolate.ts';
	import { getCampaign } from '../kit/campaign.ts';
	import Dialog from '../kit/Dialog.svelte';
	import Icon from '../kit/Icon.svelte';
	import RenameForm from '../kit/RenameForm.svelte';
	import type { Edits } from './edits.svelte.ts';
	import ShelfRow from './ShelfRow.svelte';

	const { edits }: { edits: Edits } = $props();
	const campaign = getCampaign();
	const { game } = campaign;
	let renamed = $state.raw<Party>();
	const titleOf = (party: Party): string => party.name || m.unnamed_party();

	async function play(party?: Party): Promise<void> {
		if (party?.id !== game.party.id) await campaign.playWith(party);
		await goto(resolve('/'));
	}

	function rename(party: Party, name: string): void {
		void edits.archive.renameParty(party, name);
		renamed = undefined;
	}
</script>

<section class="stack">
	<h2>{m.parties()}</h2>
	{#if edits.archive.parties.length === 0}
		<p class="soft">{m.parties_explained()}</p>
	{:else}
		<ul class="stack">
			{#each edits.archive.parties as party (party.id)}
				{const fight = $derived(edits.archive.running.get(party.runningFight ?? ''))}
				{const isAtTable = $derived(party.id === game.party.id)}
				<ShelfRow
					title={titleOf(party)}
					details={[namesOf(party.members).map(isolate).join(', ') || m.no_heroes_yet()]}
					badge={[isAtTable && m.at_the_table(), fight && m.fight_running(fight)]
						.filter(Boolean)
						.join(' · ')}
					onopen={() => (renamed = party)}
					ondelete={() => edits.remove('party', [party.id], titleOf(party))}
				>
					<button class={{ primary: isAtTable }} onclick={() => play(party)}>
						{fight ? m.back_to_fight() : m.play()}
					</button>
				</ShelfRow>
			{/each}
		</ul>
	{/if}
	<div><button onclick={() => play()}><Icon name="plus" />{m.new_party()}</button></div>
</section>

{#if renamed}
	{const party = $derived(renamed)}
	<Dialog title={titleOf(party)} onclose={() => (renamed = undefined)}>
		<RenameForm name={party.name} onrename={(name) => rename(party, name)} />
	</Dialog>
{/if}
