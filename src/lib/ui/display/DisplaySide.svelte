<script lang="ts">
	import type { Cards } from '#lib/cards/cards.ts';
	import { isInDoubt } from '#lib/cards/hints.ts';
	import { m } from '#lib/messages/messages.js';
	import type { Portrait } from '#lib/party/portraits.ts';
	import type { PlayerView } from '#lib/rules/player-view.ts';
	import { turnOrder } from '#lib/rules/turn-order.ts';
	import { listFighters } from '#lib/words/fighter-lists.ts';
	import { describeTurn } from '#lib/words/turn.ts';
	import CounterFace from '../fight/tracking/CounterFace.svelte';
	import { fitContent } from '../kit/fit.ts';
	import DisplayEnemies from './DisplayEnemies.svelte';
	import DisplayHero from './DisplayHero.svelte';
	import Lane from './Lane.svelte';
	import { cardsTravel } from './travel.ts';

	interface Props {
		view: PlayerView;
		cards?: Cards;
		portraits?: Portrait[];
		told?: string;
	}

	const { view, cards, portraits, told }: Props = $props();
	const { fight } = $derived(view);
	const order = $derived(turnOrder(fight));
	const { now, next } = $derived(describeTurn(fight));
	const allies = $derived(fight.companions?.filter(({ owner }) => !owner) ?? []);
	const [send, receive] = cardsTravel();
</script>

{#snippet heroLane(colour: 'green' | 'red', title: string)}
	{const heroes = $derived(
		fight.heroes.filter(({ slot, out }) => !out && (slot === 'first') === (colour === 'green'))
	)}
	<Lane {title} phase={colour} isNow={order.phase === colour} count={heroes.length}>
		<ul aria-label="{m.heroes()}: {title}">
			{#each heroes as hero (hero.id)}
				<li
					aria-label={hero.name}
					aria-current={order.now.includes(hero) || undefined}
					in:receive={{ key: hero.id }}
					out:send={{ key: hero.id }}
				>
					<DisplayHero {hero} {view} {portraits} isDoubted={isInDoubt(hero, cards)} />
				</li>
			{/each}
		</ul>
	</Lane>
{/snippet}

<div class="side">
	<div class="head" {@attach fitContent}>
		<div class="words" aria-live="polite" aria-atomic="true">
			<h1 class={order.phase}>{now}</h1>
			<p class="name round">{m.round_number({ round: fight.round })}</p>
			<p class="next">{next}</p>
		</div>
	</div>
	<div class="lanes">
		{@render heroLane('green', m.lane_first())}
		<Lane
			title={m.lane_then()}
			phase="enemies"
			isNow={order.phase === 'enemies'}
			count={Math.min(2, view.enemies.length)}
		>
			{#if view.enemies.length > 0}
				<DisplayEnemies enemies={view.enemies} round={fight.round} {portraits} />
			{:else}
				<p class="name">{m.phase_enemies()}</p>
			{/if}
		</Lane>
		{@render heroLane('red', m.lane_last())}
	</div>
	<div class="foot" {@attach fitContent}>
		<div class="counters">
			<p role="log" aria-label={m.last_event()}>{told}</p>
			{#if allies.length > 0}<span>{m.display_allies({ names: listFighters(allies) })}</span>{/if}
			{#each fight.counters ?? [] as counter (counter.name)}<CounterFace {counter} />{/each}
		</div>
	</div>
</div>

<style>
	.side {
		--unit: min(1cqh, 1.1cqw);
		display: flex;
		flex-direction: column;
		gap: 1.5cqmin;
		height: 100%;
		padding: 2cqmin 2.5cqw 2.5cqmin;
	}

	.head {
		flex: 0 0 23%;
		min-height: 0;
	}

	.words {
		display: grid;
		grid-template-columns: 1fr auto;
		align-items: baseline;
		column-gap: 2cqw;
	}

	h1 {
		font-size: calc(14.5 * var(--unit) * var(--fit, 1));
		line-height: 1.1;
	}

	.green {
		color: var(--green-ink);
	}

	.enemies {
		color: var(--gold);
	}

	.red {
		color: var(--red-ink);
	}

	.round,
	.next {
		color: var(--soft-ink);
	}

	.round {
		font-size: calc(6.5 * var(--unit));
	}

	.next {
		grid-column: 1 / -1;
		font-size: calc(var(--unit) * (2.4 + 2 * var(--fit, 1)));
	}

	.lanes {
		display: flex;
		flex: 1 1 0;
		gap: 1.5cqmin;
		min-height: 0;

		@container screen (aspect-ratio < 0.9) {
			flex-direction: column;
		}
	}

	ul {
		display: flex;
		flex-wrap: wrap;
		justify-content: center;
		gap: 0.4em 0.2em;
		margin: 0;
		padding: 0;
		list-style: none;
	}

	.foot {
		display: grid;
		flex: 0 0 11%;
		align-content: safe center;
		min-height: 0;
	}

	.counters {
		display: flex;
		flex-wrap: wrap;
		align-items: center;
		justify-content: center;
		gap: 0.2em 1.5em;
		font-size: calc(4.8 * var(--unit) * var(--fit, 1));

		p {
			flex: 1 1 14em;
			line-height: 1.1;
		}
	}
</style>
