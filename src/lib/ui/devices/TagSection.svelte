<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { findMember } from '#lib/party/party.ts';
	import { findCard, hasTags, type Owner } from '#lib/party/tags.ts';
	import { describeNfcProblem } from '#lib/words/nfc-problems.ts';
	import Icon from '../kit/Icon.svelte';
	import type { Notice } from '../kit/notices.svelte.ts';
	import { getGame } from '../state/game.svelte.ts';
	import CheckDialog from './check/CheckDialog.svelte';
	import PairTagsDialog from './PairTagsDialog.svelte';
	import UndoButton from './UndoButton.svelte';
	import WriteTagsDialog from './WriteTagsDialog.svelte';

	const { owner }: { owner: Owner } = $props();
	const game = getGame();
	const { nfcProblem } = game.devices;
	const card = $derived(findCard(game.party.tagCards, owner));
	const member = $derived(owner.kind === 'hero' ? findMember(game.party, owner.id) : undefined);
	let dialog = $state<'pair' | 'write' | 'check'>();
	let removal = $state.raw<Notice>();
	const onclose = (): void => (dialog = undefined);

	function remove(): void {
		game.tags.remove(owner);
		removal = game.notices.current;
	}
</script>

{#if nfcProblem}
	<p class="soft">{describeNfcProblem(nfcProblem)}</p>
{:else if card && hasTags(card)}
	<p class="soft">
		<Icon name="tag" />
		{card.serials.green && card.serials.red ? m.tags_two() : m.tags_one()}
	</p>
	<div class="row wrap">
		{#if member}<button onclick={() => (dialog = 'check')}>{m.check_tags()}</button>{/if}
		<button onclick={() => (dialog = 'write')}>{m.write_links()}</button>
		<button onclick={() => (dialog = 'pair')}>{m.swap_tags()}</button>
		<button class="quiet" onclick={remove}>{m.remove_tags()}</button>
	</div>
{:else}
	<UndoButton notice={removal} />
	<button onclick={() => (dialog = 'pair')}>
		<Icon name="tag" />{member ? m.add_tags() : m.add_tag()}
	</button>
{/if}

{#if dialog === 'pair'}
	<PairTagsDialog {owner} {onclose} />
{:else if dialog === 'write' && card}
	<WriteTagsDialog {card} {onclose} />
{:else if dialog === 'check' && member}
	<CheckDialog {member} device="tag" {onclose} />
{/if}
