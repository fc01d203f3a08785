<script lang="ts">
	import type { Hardware } from '#lib/game/hardware.ts';
	import type { FightView, Say } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import { type Member, newMember } from '#lib/party/party.ts';
	import type { Colour } from '#lib/pose.ts';
	import { findHero } from '#lib/rules/fight.ts';
	import { describeNameProblem } from '#lib/words/roster-problems.ts';
	import Choice from '../../kit/Choice.svelte';
	import Dialog from '../../kit/Dialog.svelte';
	import TextForm from '../../kit/TextForm.svelte';

	const {
		hardware,
		view,
		say,
		onclose
	}: { hardware: Hardware; view: FightView; say: Say; onclose: () => void } = $props();

	let colour = $state<Colour>('green');
	const absent = $derived(hardware.members.filter(({ id }) => !findHero(view.fight, id)));

	function join({ id, name }: Member): void {
		say({ do: 'join', hero: id, name, colour });
		onclose();
	}

	function joinNewcomer(typed: string): string | undefined {
		const member = newMember(hardware.paired, typed);
		if (!member.ok) return describeNameProblem(member.problem, typed);
		join(member.value);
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
