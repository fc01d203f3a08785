<script lang="ts">
	import { goto } from '$app/navigation';
	import { resolve } from '$app/paths';
	import { m } from '#lib/messages/messages.js';
	import { namesOf, type Party } from '#lib/party/party.ts';
	import Dialog from '../kit/Dialog.svelte';
	import Icon from '../kit/Icon.svelte';
	import RenameForm from '../kit/RenameForm.svelte';
	import { getGame } from '../state/game.svelte.ts';
	import ShelfRow from './ShelfRow.svelte';
	import type { Shelves } from './shelves.svelte.ts';

	const { shelves }: { shelves: Shelves } = $props();
	const game = getGame();
	let renamed = $state.raw<Party>();
	const titleOf = (party: Party): string => party.name || m.unnamed_party();

	async function play(party?: Party): Promise<void> {
		if (party?.id !== game.party.id) await shelves.playWith(party);
		await goto(resolve('/'));
	}

	function rename(party: Party, name: string): void {
		void shelves.saveParty({ ...(party.id === game.party.id ? game.party : party), name });
		renamed = undefined;
	}
</script>

<section class="stack">
	<h2>{m.parties()}</h2>
	<ul class="stack">
		{#each shelves.parties as party (party.id)}
			<ShelfRow
				title={titleOf(party)}
				detail={namesOf(party.members).join(', ') || m.no_heroes_yet()}
				onopen={() => (renamed = party)}
				ondelete={() => shelves.remove('party', party.id, titleOf(party))}
			>
				<button class={{ primary: party.id === game.party.id }} onclick={() => play(party)}>
					{m.play()}
				</button>
			</ShelfRow>
		{/each}
	</ul>
	<div><button onclick={() => play()}><Icon name="plus" />{m.new_party()}</button></div>
</section>

{#if renamed}
	{const party = $derived(renamed)}
	<Dialog title={titleOf(party)} onclose={() => (renamed = undefined)}>
		<RenameForm name={party.name} onrename={(name) => rename(party, name)} />
	</Dialog>
{/if}
