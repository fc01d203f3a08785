<script lang="ts">
	import { resolve } from '$app/paths';
	import { m } from '#lib/messages/messages.js';
	import type { Encounter } from '#lib/party/party.ts';
	import { withGame } from '#lib/rules/games.ts';
	import EnemyList from '../enemies/EnemyList.svelte';
	import ImportButton from '../import/ImportButton.svelte';
	import { getCampaign } from '../kit/campaign.ts';
	import Card from '../kit/Card.svelte';
	import GameChoice from '../kit/GameChoice.svelte';
	import { getNotices } from '../kit/notices.svelte.ts';
	import EvictionNote from '../page/EvictionNote.svelte';
	import { startFight } from '../page/start-fight.ts';
	import ShareMark from '../sharing/host/ShareMark.svelte';
	import AppLinks from '../shell/AppLinks.svelte';
	import OpeningChoice from './OpeningChoice.svelte';
	import PartyEditor from './PartyEditor.svelte';
	import StartNotices from './StartNotices.svelte';

	const campaign = getCampaign();
	const { game } = campaign;
	const notices = getNotices();
	let partyEditor: PartyEditor | undefined;

	function start(encounter?: Encounter): void {
		if (partyEditor?.finishTyping()) void startFight(campaign, notices, encounter);
	}
</script>

<div class="start">
	<div class="row wrap brand">
		<Card colour="green" /><Card colour="red" tapped />
		<div class="grow">
			<h1>Greenside</h1>
			<p class="soft">{m.tagline()}</p>
		</div>
		<a class="button try" href={resolve('/try/')}>{m.try_without_hardware()}</a>
	</div>
	<StartNotices />
	<div class="columns">
		<PartyEditor bind:this={partyEditor} onfight={() => start()} />
		<div class="stack options">
			<GameChoice
				ruleset={game.party}
				onchange={(id) => game.changeParty(withGame(game.party, id))}
			/>
			<OpeningChoice />
			<fieldset>
				<legend>{m.enemies_optional()}</legend>
				<EnemyList
					groups={game.lineup.draft.enemies}
					onchange={(enemies) => game.lineup.change({ enemies })}
				/>
			</fieldset>
			{#if campaign.encounters.all.length > 0}
				<fieldset>
					<legend>{m.start_prepared()}</legend>
					{#await import('../enemies/EncounterPicker.svelte') then { default: EncounterPicker }}
						<EncounterPicker onpick={start} />
					{/await}
				</fieldset>
			{/if}
		</div>
	</div>
	<nav class="row wrap" aria-label={m.more_pages()}>
		<a class="button" href={resolve('/print/')}>{m.print_cards()}</a>
		<a class="button" href={resolve('/display/')} target="_blank">{m.display_open()}</a>
		<ImportButton />
		<AppLinks />
		<ShareMark />
	</nav>
	<div class="go">
		<button class="primary" onclick={() => start()}>{m.start_fight()}</button>
	</div>
	<EvictionNote />
</div>

<style>
	.start {
		display: flex;
		flex-direction: column;
		gap: 1.2rem;
		flex: none;
		width: min(60rem, 100%);
		margin-inline: auto;
		padding: 1rem 1rem 0;
	}

	.brand {
		gap: 0.7rem 0;

		div {
			margin-left: 0.7rem;
		}
	}

	.try {
		color: var(--gold);

		@media (width < 44rem) {
			width: 100%;
		}
	}

	nav {
		font-size: 0.9rem;
	}

	h1 {
		font-size: 1.9rem;
	}

	.columns {
		display: grid;
		grid-template-columns: repeat(auto-fit, minmax(min(100%, 22rem), 1fr));
		gap: 1.2rem 2.5rem;
	}

	.options {
		gap: 1.2rem;
	}

	.go {
		position: sticky;
		bottom: 0;
		display: grid;
		padding: 0.5rem 0 max(0.8rem, env(safe-area-inset-bottom));
		background: var(--page);
		/* What fades out under it shows that the page scrolls. */
		box-shadow: 0 -0.5rem 0.7rem var(--page);

		button {
			min-height: 3.3rem;
			font-size: 1.2rem;
		}
	}
</style>
