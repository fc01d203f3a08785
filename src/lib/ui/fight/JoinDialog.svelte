<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { addMember, type Member } from '#lib/party/party.ts';
	import type { Colour } from '#lib/pose.ts';
	import { findHero } from '#lib/rules/fight.ts';
	import { describeNameProblem } from '#lib/words/roster-problems.ts';
	import Choice from '../kit/Choice.svelte';
	import Dialog from '../kit/Dialog.svelte';
	import TextForm from '../kit/TextForm.svelte';
	import { getGame } from '../state/game.svelte.ts';
	import type { LiveTable } from '../state/live-table.svelte.ts';

	const { live, onclose }: { live: LiveTable; onclose: () => void } = $props();
	const game = getGame();
	let colour = $state<Colour>('green');
	const absent = $derived(game.party.members.filter(({ id }) => !findHero(live.fight, id)));

	function join({ id, name }: Member): void {
		live.say({ do: 'join', hero: id, name, colour });
		onclose();
	}

	function joinNewcomer(typed: string): string | undefined {
		const party = addMember(game.party, typed);
		if (!party.ok) return describeNameProblem(party.problem, typed);
		game.changeParty(party.value);
		party.value.members.slice(-1).forEach(join);
		return undefined;
	}
</script>

<Dialog title={m.add_hero()} {onclose}>
	<Choice
		legend={m.joins_as()}
		options={[
			{ value: 'green', label: m.phase_green() },
			{ value: 'red', label: m.phase_red() }
		]}
		value={colour}
		onchange={(value) => (colour = value)}
	/>
	{#if absent.length > 0}
		<div class="row wrap">
			{#each absent as member (member.id)}
				<button onclick={() => join(member)}>{member.name}</button>
			{/each}
		</div>
	{/if}
	<TextForm label={m.name()} button={m.add()} onsubmit={joinNewcomer} />
</Dialog>
