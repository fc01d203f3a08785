<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { findCard, hasTags, type Owner } from '#lib/party/tags.ts';
	import { describeNfcProblem } from '#lib/words/nfc-problems.ts';
	import Icon from '../kit/Icon.svelte';
	import { getGame } from '../state/game.svelte.ts';
	import PairTagsDialog from './PairTagsDialog.svelte';

	const { owner }: { owner: Owner } = $props();
	const game = getGame();
	const { nfcProblem } = game.devices;
	const card = $derived(findCard(game.party.tagCards, owner));
	let isPairing = $state(false);
</script>

{#if nfcProblem}
	<p class="soft">{describeNfcProblem(nfcProblem)}</p>
{:else if card && hasTags(card)}
	<p class="soft">
		<Icon name="tag" />
		{card.serials.green && card.serials.red ? m.tags_two() : m.tags_one()}
	</p>
	<div class="row wrap">
		<button onclick={() => (isPairing = true)}>{m.swap_tags()}</button>
		<button class="quiet" onclick={() => game.tags.pair(owner, {})}>{m.remove_tags()}</button>
	</div>
{:else}
	<button onclick={() => (isPairing = true)}>
		<Icon name="tag" />{owner.kind === 'hero' ? m.add_tags() : m.add_tag()}
	</button>
{/if}

{#if isPairing}
	<PairTagsDialog {owner} onclose={() => (isPairing = false)} />
{/if}
