<script lang="ts">
	import type { FightView } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import type { Hero } from '#lib/rules/fight.ts';
	import type { Result } from '#lib/rules/results.ts';
	import { rollerOf } from '#lib/sharing/messages.ts';
	import type { Visit } from '#lib/sharing/visit.ts';
	import { nameColour } from '#lib/words/colours.ts';
	import { isolate } from '#lib/words/isolate.ts';
	import RollButtons from '../../fight/heroes/RollButtons.svelte';
	import {
		describeDifference,
		describeRoll,
		describeStanding,
		rollWords
	} from '../../fight/heroes/seat-words.ts';
	import TurnBanner from '../../fight/TurnBanner.svelte';
	import Card from '../../kit/Card.svelte';
	import PartyStrip from './PartyStrip.svelte';

	const BUZZ_MS = [150, 80, 150];

	interface Props {
		visit: Visit;
		view: FightView;
		hero: Hero;
		isPhoneCard: boolean;
	}

	const { visit, view, hero, isPhoneCard }: Props = $props();
	const isNow = $derived(view.order.now.some(({ id }) => id === hero.id));
	const turn = $derived(isNow ? view.fight.round : undefined);
	const difference = $derived(describeDifference(view, hero));
	const isWaiting = $derived(visit.pending.some(({ wish }) => rollerOf(wish) !== undefined));

	function roll(result: Result): void {
		visit.showSetback(undefined);
		// A second press while the first is on its way is impatience, not another roll.
		if (!isWaiting) visit.say({ do: 'roll', hero: hero.id, result });
	}

	$effect(() => {
		if (turn !== undefined && 'vibrate' in navigator) navigator.vibrate(BUZZ_MS);
	});
</script>

<div class="frame">
	<div class="turn">
		<section class={['mine', { now: isNow }]} aria-label={hero.name}>
			<p class="name call" aria-live="polite">{isNow ? m.your_turn() : hero.name}</p>
			<div class="picture"><Card colour={hero.colour} tapped={hero.tapped} /></div>
			<p class={difference ? 'problem' : 'soft'}>
				{isNow ? `${isolate(hero.name)},` : ''}
				{nameColour(hero.colour)} ·
				{difference ?? describeStanding(view, hero)}
				{isPhoneCard ? `· ${m.phone_is_card()}` : ''}
			</p>
		</section>
		<div class="order">
			<p class="round">{m.round_number({ round: view.fight.round })}</p>
			<TurnBanner fight={view.fight} />
			<PartyStrip fight={view.fight} />
		</div>
		<div class="buttons">
			<RollButtons
				{...rollWords(view, hero)}
				meaning={isWaiting ? m.player_sending() : describeRoll(view, hero)}
				isLit={isNow && !isWaiting}
				onroll={roll}
			/>
		</div>
	</div>
</div>

<style>
	.frame {
		container: screen / size;
		flex: 1 1 0;
		min-height: 18rem;
	}

	.turn {
		--edge: 0.5rem;
		--banner-height: clamp(2.2rem, 7cqh, 5rem);
		display: grid;
		grid-template: 'order' auto 'mine' minmax(0, 1fr) 'buttons' auto / 1fr;
		gap: 0.5rem;
		height: 100%;
		padding-block: 0.4rem max(0.6rem, env(safe-area-inset-bottom));

		@container screen (aspect-ratio > 1.1) {
			--edge: 1.25rem;
			--banner-height: 14cqh;
			grid-template: 'mine order' minmax(0, 1fr) 'mine buttons' auto / 1fr 1fr;
			column-gap: 0;
			padding-block: 3cqh;
		}
	}

	.mine {
		display: grid;
		grid-area: mine;
		grid-template: auto minmax(0, 1fr) auto / 1fr;
		margin-inline: var(--edge);
		padding: 0.4rem 0.5rem 0.6rem;
		border: 3px solid var(--line);
		border-radius: 18px;
		text-align: center;
	}

	.now {
		border-color: var(--gold);
		background: var(--lit);

		.call {
			color: var(--gold);
		}
	}

	.call {
		font-size: clamp(1.6rem, 12cqmin, 4.2rem);
		line-height: 1.1;
	}

	.picture {
		--card-size: 92cqmin;
		container-type: size;
		display: grid;
		place-content: center;
	}

	.order {
		container-type: inline-size;
		grid-area: order;
	}

	.round {
		padding: 0 calc(var(--edge) + 0.25rem) 0.2rem;
		font-weight: 700;
	}

	.buttons {
		--roll-width: var(--touch);
		grid-area: buttons;
		padding-inline: var(--edge);
		font-size: clamp(1.2rem, 6.5cqmin, 2.2rem);
	}
</style>
