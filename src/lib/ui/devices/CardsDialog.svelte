<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { GM_TAGS, hasTags } from '#lib/party/tags.ts';
	import { describeBluetoothProblem } from '#lib/words/bluetooth-problems.ts';
	import { describeNfcProblem } from '#lib/words/nfc-problems.ts';
	import { nameOwner } from '#lib/words/owners.ts';
	import Dialog from '../kit/Dialog.svelte';
	import { getGame } from '../state/game.svelte.ts';
	import SensorSection from './SensorSection.svelte';
	import TagSection from './TagSection.svelte';

	const { onclose }: { onclose: () => void } = $props();
	const game = getGame();
	const { bluetoothProblem, nfcProblem } = game.devices;
	const otherOwners = $derived([
		...GM_TAGS.map((kind) => ({ kind })),
		...game.party.tagCards
			.filter((card) => card.owner.kind === 'enemy' && hasTags(card))
			.map((card) => card.owner)
	]);
</script>

<Dialog title={m.sensors_and_tags()} {onclose}>
	<p class="soft">{m.cards_intro()}</p>
	{#if bluetoothProblem}<p>{describeBluetoothProblem(bluetoothProblem)}</p>{/if}
	{#if nfcProblem}<p>{describeNfcProblem(nfcProblem)}</p>{/if}
	{#if !bluetoothProblem || !nfcProblem}
		{#each game.party.members as member (member.id)}
			<section class="stack" aria-label={member.name}>
				<p class="name">{member.name}</p>
				{#if !bluetoothProblem}<SensorSection {member} />{/if}
				{#if !nfcProblem}<TagSection owner={{ kind: 'hero', id: member.id }} />{/if}
			</section>
		{/each}
	{/if}
	{#if !nfcProblem}
		{#each otherOwners as owner, index (index)}
			{const name = $derived(nameOwner(game.party, owner))}
			<section class="stack" aria-label={name}>
				<p class="name">{name}</p>
				<TagSection {owner} />
			</section>
		{/each}
	{/if}
</Dialog>

<style>
	section {
		padding-top: 0.6rem;
		border-top: 1px solid var(--line);
	}
</style>
