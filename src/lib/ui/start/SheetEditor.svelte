<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import type { Member } from '#lib/party/party.ts';
	import { type Sheet, sheetOf, withSheet } from '#lib/party/sheet.ts';
	import { createFight, createHero } from '#lib/rules/fight.ts';
	import { gameIdOf, type Ruleset } from '#lib/rules/games.ts';
	import CountersEditor from '../fight/tracking/CountersEditor.svelte';
	import HitPointsEditor from '../fight/tracking/HitPointsEditor.svelte';
	import { sayTo } from '../library/stand-in.ts';

	interface Props {
		member: Member;
		ruleset: Ruleset;
		onchange: (sheet: Sheet | undefined) => void;
	}

	const { member, ruleset, onchange }: Props = $props();
	let problem = $state<string>();
	const who = $derived({ hero: member.id });
	const hero = $derived(withSheet(createHero({ ...member, colour: 'green' }), member.sheet));
	const fight = $derived({ ...createFight(gameIdOf(ruleset), []), heroes: [hero] });
	const say = $derived(
		sayTo(
			fight,
			({ heroes: [after = hero] }) => onchange(sheetOf(after)),
			(found) => (problem = found)
		)
	);
</script>

<details>
	<summary>{m.hit_points()}</summary>
	<HitPointsEditor meter={hero.meter} {who} {say} />
</details>
<details>
	<summary>{m.counters_heading()}</summary>
	<p class="problem" role="alert">{problem}</p>
	<CountersEditor {fight} owner={{ of: who }} {say} />
</details>
