<script lang="ts">
	import { meaningOfRoll } from '#lib/cards/scans.ts';
	import type { Hardware } from '#lib/game/hardware.ts';
	import type { FightView, Say } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import { namesOf } from '#lib/party/party.ts';
	import { otherColour } from '#lib/pose.ts';
	import type { Opposition } from '#lib/rules/events.ts';
	import type { Hero } from '#lib/rules/fight.ts';
	import { colourAfter, type Result } from '#lib/rules/results.ts';
	import type { Command } from '#lib/table/input.ts';
	import HeroDevices from '../devices/HeroDevices.svelte';
	import ColourMark from '../kit/ColourMark.svelte';
	import Dialog from '../kit/Dialog.svelte';
	import EnemyActionSelect from './EnemyActionSelect.svelte';
	import FighterExtras from './FighterExtras.svelte';
	import { describeRoll } from './seat-words.ts';

	const {
		hardware,
		view,
		say,
		hero,
		onclose
	}: { hardware: Hardware; view: FightView; say: Say; hero: Hero; onclose: () => void } = $props();

	let against = $state.raw<Opposition>();

	const who = $derived({ hero: hero.id });
	const meaning = $derived(meaningOfRoll(view.fight, view.cards, hero, view.t));
	const isOpposable = $derived(view.fight.mode === 'conflict' && meaning === 'action');
	const results: [Result, string][] = $derived([
		['success', m.success()],
		['failure', m.failure()],
		['partial-advance', m.result_partial_advance()],
		['partial-hold', m.result_partial_hold()],
		['enemy-failed-save', m.result_enemy_failed_save()],
		['enemy-saved', m.result_enemy_saved()],
		['automatic', m.result_automatic()]
	]);

	function finish(command: Command): void {
		say(command);
		onclose();
	}
</script>

{#snippet outcome(result: Result, label: string, command: Command)}
	{const colour = $derived(colourAfter(result, hero.colour))}
	<button class={colour} onclick={() => finish(command)}><ColourMark {colour} />{label}</button>
{/snippet}

<Dialog title={hero.name} {onclose}>
	<section class="stack">
		<h3>{m.result_of({ meaning: describeRoll(view, hero) })}</h3>
		{#if isOpposable}
			<EnemyActionSelect
				label={m.against()}
				enemies={view.fight.enemies}
				onchange={(chosen) => (against = chosen)}
			/>
		{/if}
		<div class="pairs">
			{#each results as [result, label] (result)}
				{@render outcome(result, label, {
					do: 'roll',
					...who,
					result,
					against: against && [against]
				})}
			{/each}
			<button onclick={() => finish({ do: 'roll', ...who, result: 'pass' })}>
				{m.result_pass()}
			</button>
		</div>
	</section>
	<section class="stack">
		<h3>{m.forced_save()}</h3>
		<div class="pairs">
			{@render outcome('success', m.save_made(), { do: 'save', ...who, result: 'success' })}
			{@render outcome('failure', m.save_failed(), { do: 'save', ...who, result: 'failure' })}
		</div>
	</section>
	<section class="stack">
		<h3>{m.put_right()}</h3>
		<div class="pairs">
			<button onclick={() => finish({ do: 'set', ...who, colour: otherColour(hero.colour) })}>
				{hero.colour === 'green' ? m.set_red() : m.set_green()}
			</button>
			<button onclick={() => finish({ do: 'set', ...who, tapped: !hero.tapped })}>
				{hero.tapped ? m.set_untapped() : m.set_tapped()}
			</button>
			<button
				disabled={hero.tapped || hero.slot === 'last'}
				onclick={() => finish({ do: 'delay', ...who })}
			>
				{m.delay()}
			</button>
			<button onclick={() => finish(hero.out ? { do: 'back', ...who } : { do: 'out', ...who })}>
				{hero.out ? m.come_back() : m.sit_out()}
			</button>
		</div>
	</section>
	<div>
		<FighterExtras
			{view}
			{say}
			{who}
			fighter={hero}
			takenNames={namesOf([...hardware.members, ...view.fight.heroes], hero.id)}
		/>
		<details>
			<summary>{m.sensor_and_tags()}</summary>
			<HeroDevices {hardware} hero={hero.id} />
		</details>
	</div>
</Dialog>
