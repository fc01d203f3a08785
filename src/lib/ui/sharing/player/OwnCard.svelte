<script lang="ts">
	import { isInDoubt } from '#lib/cards/hints.ts';
	import type { FightView, Say } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import { findPortrait, type Portrait } from '#lib/party/portraits.ts';
	import type { Hero } from '#lib/rules/fight.ts';
	import { nameColour } from '#lib/words/colours.ts';
	import { isolate } from '#lib/words/isolate.ts';
	import type { OpenDialog } from '../../fight/fight-dialog.ts';
	import { describeDifference, describeStanding } from '../../fight/heroes/hero-words.ts';
	import HeroMarks from '../../fight/heroes/HeroMarks.svelte';
	import HitPoints from '../../fight/tracking/HitPoints.svelte';
	import Card from '../../kit/Card.svelte';

	const BUZZ_MS = [150, 80, 150];

	interface Props {
		view: FightView;
		say: Say;
		hero: Hero;
		open: OpenDialog;
		portraits: Portrait[];
		isPhoneCard: boolean;
	}

	const { view, say, hero, open, portraits, isPhoneCard }: Props = $props();
	const isNow = $derived(view.order.now.some(({ id }) => id === hero.id));
	const turn = $derived(isNow ? view.fight.round : undefined);
	const difference = $derived(describeDifference(view, hero));
	const isDoubted = $derived(isInDoubt(hero, view.cards));
	const portrait = $derived(findPortrait(portraits, `hero:${hero.id}`));

	$effect(() => {
		if (turn !== undefined && 'vibrate' in navigator) navigator.vibrate(BUZZ_MS);
	});
</script>

<section class={{ now: isNow }} aria-label={hero.name}>
	<div class="head">
		<div class="picture">
			<div>
				<Card colour={hero.colour} tapped={hero.tapped} {isDoubted} />{#if portrait}<img
						src={portrait}
						alt=""
					/>{/if}
			</div>
		</div>
		<div class="about">
			<p class="name call" aria-live="polite">{isNow ? m.your_turn() : hero.name}</p>
			<p class={difference ? 'problem' : 'soft'}>
				{isNow ? `${isolate(hero.name)},` : ''}
				{nameColour(hero.colour)} ·
				{difference ?? describeStanding(view, hero)}
				{isPhoneCard ? `· ${m.phone_is_card()}` : ''}
			</p>
			<div class="points"><HitPoints fighter={hero} who={{ hero: hero.id }} {open} /></div>
		</div>
	</div>
	<HeroMarks fight={view.fight} {hero} {say} {open} />
</section>

<style>
	section {
		display: flex;
		flex: 1 0 auto;
		flex-direction: column;
		padding: 0.3rem 0.4rem;
		border: 3px solid var(--line);
		border-radius: 18px;
	}

	.now {
		border-color: var(--gold);
		background: var(--lit);

		.call {
			color: var(--gold);
		}
	}

	.head {
		display: grid;
		flex: 1 0 auto;
		grid-template-columns: 2fr 3fr;
		gap: 0.5rem;
		min-height: 5rem;
	}

	.picture {
		--card-size: 96cqmin;
		container-type: size;
		display: grid;
		place-content: center;

		div {
			position: relative;
		}
	}

	/* On the card's corner, so that its colour and sign stay in sight. */
	img {
		position: absolute;
		right: 0;
		bottom: 0;
		width: 40cqmin;
		border: 2px solid var(--ink);
		border-radius: 50%;
	}

	.about {
		display: grid;
		align-content: center;
		gap: 0.15rem;
	}

	.call {
		font-size: clamp(1.5rem, 9cqmin, 4.2rem);
		line-height: 1.05;
	}

	.points {
		display: flex;
		margin: var(--space-1) var(--space-2) 0 0;
		font-size: 1.3rem;

		:global(button) {
			flex: 0 1 12rem;
			background: var(--well);
		}
	}
</style>
