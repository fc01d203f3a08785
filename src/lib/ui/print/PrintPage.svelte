<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { withCardsFor } from '#lib/party/tags.ts';
	import { randomId } from '#lib/random-id.ts';
	import ReachWarning from '../devices/ReachWarning.svelte';
	import { getCampaign } from '../kit/campaign.ts';
	import Choice from '../kit/Choice.svelte';
	import Page from '../page/Page.svelte';
	import CardSheet from './CardSheet.svelte';
	import { deckOf } from './deck.ts';
	import PaperSheet from './PaperSheet.svelte';
	import RulesSheet from './RulesSheet.svelte';
	import { type Binding, layOut, type Paper } from './sheets.ts';

	const LETTER_COUNTRIES = /-(US|CA|MX|PH)\b/;
	const OPTIONS = [
		['tagMarks', m.print_tag_marks],
		['sensorMarks', m.print_sensor_marks],
		['qrCodes', m.print_qr_codes],
		['gmCard', m.print_gm_card],
		['rules', m.print_rules]
	] as const;

	const campaign = getCampaign();
	const { game } = campaign;
	campaign.tab.start();

	let paper = $state<Paper>(LETTER_COUNTRIES.test(navigator.language) ? 'letter' : 'a4');
	let binding = $state<Binding>('fold-over');
	const wants = $state({
		tagMarks: true,
		sensorMarks: false,
		qrCodes: false,
		gmCard: true,
		rules: true
	});
	const deck = $derived(deckOf(game.party, wants.gmCard));
	const owners = $derived(deck.flat().map(({ owner }) => owner));
	const tagCards = $derived(withCardsFor(game.party.tagCards, owners, randomId));
	const lacksIds = $derived(wants.qrCodes && tagCards.length > game.party.tagCards.length);

	// A QR code holds its card's id, so the party has to know that id before it is printed.
	$effect(() => {
		if (lacksIds && game.isActive) game.changeParty({ ...game.party, tagCards });
	});
</script>

<div class="controls">
	<Page title={m.print_title()}>
		{#if campaign.tab.role && game.party.members.length === 0}<p>{m.print_no_heroes()}</p>{/if}
		<Choice
			legend={m.print_paper()}
			options={[
				{ value: 'a4', label: 'A4' },
				{ value: 'letter', label: 'Letter' }
			]}
			value={paper}
			onchange={(value) => (paper = value)}
		/>
		<Choice
			legend={m.print_binding()}
			options={[
				{ value: 'fold-over', label: m.print_fold(), detail: m.print_fold_detail() },
				{ value: 'duplex', label: m.print_duplex(), detail: m.print_duplex_detail() }
			]}
			value={binding}
			onchange={(value) => (binding = value)}
		/>
		<fieldset>
			<legend>{m.print_include()}</legend>
			{#each OPTIONS as [option, label] (option)}
				<label class="check"><input type="checkbox" bind:checked={wants[option]} />{label()}</label>
			{/each}
		</fieldset>
		{#if wants.qrCodes}<ReachWarning />{/if}
		{#if lacksIds && campaign.tab.role === 'follower'}
			<p class="problem" role="alert">{m.print_other_tab()}</p>
		{/if}
		<button class="primary" disabled={lacksIds} onclick={() => print()}>{m.print_now()}</button>
	</Page>
</div>

<section class="sheets" aria-label={m.print_preview()}>
	{#each layOut(deck, paper, binding) as sheet, index (index)}
		<PaperSheet {paper}><CardSheet {sheet} {paper} extras={wants} /></PaperSheet>
	{/each}
	{#if wants.rules}<PaperSheet {paper}><RulesSheet /></PaperSheet>{/if}
</section>

<style>
	@media screen {
		.sheets {
			display: grid;
			grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr));
			gap: 1rem;
			max-width: 48rem;
			margin: -1.5rem auto 0;
			padding: 0 1rem 2rem;
		}
	}

	@media print {
		.controls {
			display: none;
		}

		:global(:root:has(.sheets)) {
			--page: #fff;
			color-scheme: light !important;
		}
	}
</style>
