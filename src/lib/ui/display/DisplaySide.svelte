<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { heroesIn } from '#lib/rules/fight.ts';
	import type { PlayerView } from '#lib/rules/player-view.ts';
	import { turnOrder } from '#lib/rules/turn-order.ts';
	import { nameColour } from '#lib/words/colours.ts';
	import Marks from '../fight/Marks.svelte';
	import TurnBanner from '../fight/TurnBanner.svelte';
	import Card from '../kit/Card.svelte';
	import FittedName from '../kit/FittedName.svelte';

	const { view }: { view: PlayerView } = $props();
	const { fight, enemies } = $derived(view);
	const { now } = $derived(turnOrder(fight));
	const heroes = $derived(heroesIn(fight));
	/** Columns for a grid of about `aspect` times as many columns as rows, with even rows. */
	const columnsFor = (aspect: number): number =>
		Math.ceil(heroes.length / Math.max(1, Math.round(Math.sqrt(heroes.length / aspect))));
</script>

<div class="side">
	<p class="round">{m.round_number({ round: fight.round })}</p>
	<TurnBanner {fight} />
	<ul
		aria-label={m.heroes()}
		style:--wide-columns={columnsFor(3.5)}
		style:--tall-columns={columnsFor(0.8)}
	>
		{#each heroes as hero (hero.id)}
			<li aria-label={hero.name} aria-current={now.includes(hero) || undefined}>
				<div class="hero">
					<Card colour={hero.colour} tapped={hero.tapped} />
					<FittedName name={hero.name} />
					<span class="unseen">
						{nameColour(hero.colour)}
						{hero.tapped ? m.seat_acted() : ''}
					</span>
					<small class="one-line"><Marks fighter={hero} round={fight.round} /></small>
				</div>
			</li>
		{/each}
	</ul>
	<p class="enemies">
		{#each enemies as { name, actionsLeft }, index (index)}
			{#if actionsLeft === 0}<s>{name}</s>{:else}<span>{name} {'●'.repeat(actionsLeft)}</span>{/if}
		{/each}
	</p>
</div>

<style>
	.side {
		--edge: 2.5cqw;
		--banner-height: min(26cqh, 20cqw);
		display: flex;
		flex-direction: column;
		gap: 1.2cqh;
		height: 100%;
		padding-block: 1.5cqh;
		font-size: clamp(0.9rem, 4cqmin, 3rem);
	}

	.round,
	.enemies {
		flex: none;
		padding-inline: calc(var(--edge) + 0.25rem);
	}

	.round {
		font-weight: 700;
	}

	ul {
		display: grid;
		flex: 1 1 0;
		grid-auto-rows: minmax(0, 1fr);
		min-height: 0;
		grid-template-columns: repeat(var(--wide-columns), 1fr);
		gap: 1cqmin;
		margin: 0;
		padding-inline: var(--edge);
		list-style: none;

		@container screen (aspect-ratio < 0.9) {
			grid-template-columns: repeat(var(--tall-columns), 1fr);
		}
	}

	li {
		container-type: size;
	}

	.hero {
		--card-size: min(80cqw, 56cqh);
		display: grid;
		align-content: center;
		justify-items: center;
		height: 100%;
		border: max(2px, 1cqmin) solid transparent;
		border-radius: 8cqmin;
		font-size: min(16cqw, 17cqh);
		line-height: 1.25;
		text-align: center;

		> :global(*) {
			max-width: 90cqw;
		}

		[aria-current] > & {
			border-color: var(--gold);
			background: var(--lit);
		}
	}

	small {
		min-height: 1.25em;
		color: var(--soft-ink);
		font-size: 0.55em;
	}

	.enemies {
		display: flex;
		flex-wrap: wrap;
		column-gap: 1.2em;
		max-height: 2.7em;
		overflow: hidden;
	}

	s {
		color: var(--soft-ink);
	}
</style>
