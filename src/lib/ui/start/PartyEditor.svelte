<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { addMember, fightersOf } from '#lib/party/party.ts';
	import type { Colour } from '#lib/pose.ts';
	import { describeNameProblem } from '#lib/words/roster-problems.ts';
	import CameraButton from '../camera/CameraButton.svelte';
	import { getCampaign } from '../kit/campaign.ts';
	import Icon from '../kit/Icon.svelte';
	import TextForm from '../kit/TextForm.svelte';
	import MemberRow from './MemberRow.svelte';

	const { onfight }: { onfight: () => void } = $props();
	const { game } = getCampaign();
	let form: TextForm | undefined;
	const { lineup, hardware } = game;
	const { typed } = $derived(lineup.draft);
	let showsCards = $state(false);

	/** Adds every name, or none, so that the text can be put right where it stands. */
	function add(text: string): string | undefined {
		const names = text.split(/[,;]/).filter((name) => name.trim() !== '');
		if (names.length === 0)
			return game.party.members.length > 0 ? m.nobody_fights() : m.name_empty();
		let { party } = game;
		for (const name of names) {
			const added = addMember(party, name);
			if (!added.ok) return describeNameProblem(added.problem, name);
			party = added.value;
		}
		game.changeParty(party);
		lineup.change({ typed: '' });
		return undefined;
	}

	function fightAsTheyLie(colours: [hero: string, colour: Colour][]): void {
		for (const [hero, colour] of colours) lineup.show(hero, colour);
		onfight();
	}

	/** Adds the names that are still in the box. Returns whether the party is ready to fight. */
	export function finishTyping(): boolean {
		const hasFighters = fightersOf(game.party).length > 0;
		if ((typed.trim() === '' && hasFighters) || form?.submit()) return true;
		form?.focus();
		return false;
	}
</script>

<fieldset>
	<legend>{game.party.name || m.party()}</legend>
	<div class="stack">
		<TextForm
			bind:this={form}
			label={m.hero_names()}
			placeholder={m.hero_names_example()}
			button={m.add()}
			bind:value={() => typed, (text) => lineup.change({ typed: text })}
			onsubmit={add}
		/>
		{#if game.party.members.length > 0}
			<ul class="stack" style:--gap="0.3rem" aria-label={m.heroes()}>
				{#each game.party.members as member (member.id)}
					<MemberRow {member} />
				{/each}
			</ul>
			{#if game.party.members.some(({ sheet }) => sheet)}
				{#await import('./RestButton.svelte') then { default: RestButton }}<RestButton />{/await}
			{/if}
			<CameraButton {hardware} onfight={fightAsTheyLie} />
			<button onclick={() => (showsCards = true)}>
				<Icon name="sensor" />{m.sensors_and_tags()}
			</button>
		{/if}
	</div>
</fieldset>

{#if showsCards}
	{#await import('../devices/CardsDialog.svelte') then { default: CardsDialog }}
		<CardsDialog {hardware} onclose={() => (showsCards = false)} />
	{/await}
{/if}
