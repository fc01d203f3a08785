<script lang="ts">
	import './hero-row.css';
	import type { Snippet } from 'svelte';
	import { isInDoubt } from '#lib/cards/hints.ts';
	import type { FightView, Say } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import type { Hero } from '#lib/rules/fight.ts';
	import { gameOf } from '#lib/rules/games.ts';
	import { isDown } from '#lib/rules/hit-points.ts';
	import { nameColour } from '#lib/words/colours.ts';
	import { nameFate } from '#lib/words/conditions.ts';
	import Card from '../../kit/Card.svelte';
	import { rollCommand } from '../commands.ts';
	import type { OpenDialog } from '../fight-dialog.ts';
	import Conditions from '../tracking/Conditions.svelte';
	import HitPoints from '../tracking/HitPoints.svelte';
	import DeathSaves from './DeathSaves.svelte';
	import {
		describeDifference,
		describeStanding,
		hasNothingToRoll,
		isDueToRoll,
		needsWords,
		rollWords
	} from './hero-words.ts';
	import HeroBelongings from './HeroBelongings.svelte';
	import RollButtons from './RollButtons.svelte';

	interface Props {
		view: FightView;
		say: Say;
		hero: Hero;
		open: OpenDialog;
		/** The state of the hero's sensor and tags. */
		badge?: Snippet;
	}

	const { view, say, hero, open, badge }: Props = $props();
	const id = $derived(hero.id);
	const who = $derived({ hero: id });
	const isNow = $derived(view.order.now.some((each) => each.id === id));
	const isFallen = $derived(isDown(hero) || hero.fate !== undefined);
	const isDying = $derived(
		isDown(hero) && !hero.fate && !hero.out && gameOf(view.fight).hasDeathSaves
	);
	/** A long word, or many, take smaller type. */
	const letters = $derived(
		Math.max(hero.name.length / 2.2, ...hero.name.split(' ').map(({ length }) => length))
	);
	const difference = $derived(describeDifference(view, hero));
	const isDoubted = $derived(isInDoubt(hero, view.cards));
	const words = $derived(rollWords(view, hero));
</script>

<li
	class={['hero-row', isNow && `in-${view.order.phase}`, { faded: hero.out || isFallen }]}
	data-hero={id}
	aria-label={hero.name}
	aria-current={isNow || undefined}
>
	<button class="quiet who" aria-haspopup="dialog" onclick={() => open({ kind: 'fighter', who })}>
		<span class="picture"><Card colour={hero.colour} tapped={hero.tapped} {isDoubted} /></span>
		<span class="about">
			<span class="title">
				<span class="name" style:--letters={letters}>{hero.name}</span>
				{#if hero.ac !== undefined}<small>{m.armour_class()} {hero.ac}</small>{/if}
			</span>
			<span class="line">
				<span class="unseen">{nameColour(hero.colour)},</span>
				<span class={difference ? 'problem' : { unseen: !needsWords(view, hero) }}>
					{difference ?? describeStanding(view, hero)}
				</span>
				{#if isFallen}<b class="condition grave">{nameFate(hero.fate)}</b>{/if}
				<Conditions conditions={hero.conditions} round={view.fight.round} fight={view.fight} />
				{@render badge?.()}
			</span>
		</span>
	</button>
	<HitPoints fighter={hero} {who} {open} />
	{#if isDying}
		<div class="roll"><DeathSaves {hero} {say} isDue={isNow || hero.tapped} /></div>
	{:else}
		<div class={['roll', { idle: hasNothingToRoll(view, hero) }]}>
			<RollButtons
				{...words}
				isLit={isDueToRoll(view, hero)}
				isMuted={!isNow}
				onroll={(result) => say(rollCommand(view, id, result))}
			/>
		</div>
	{/if}
	<HeroBelongings fight={view.fight} {hero} {say} {open} />
</li>
