<script lang="ts">
	import type { Hardware } from '#lib/game/hardware.ts';
	import type { FightView, Say } from '#lib/game/tabletop.ts';
	import type { Hero } from '#lib/rules/fight.ts';
	import { nameColour } from '#lib/words/colours.ts';
	import DeviceBadge from '../devices/DeviceBadge.svelte';
	import Card from '../kit/Card.svelte';
	import FittedName from '../kit/FittedName.svelte';
	import Icon from '../kit/Icon.svelte';
	import Marks from './Marks.svelte';
	import RollButtons from './RollButtons.svelte';
	import { describeDifference, describeRoll, describeStanding } from './seat-words.ts';

	const {
		hardware,
		view,
		say,
		hero,
		onmore
	}: { hardware: Hardware; view: FightView; say: Say; hero: Hero; onmore: () => void } = $props();
	const isNow = $derived(view.order.now.includes(hero));
	const difference = $derived(describeDifference(view, hero));
</script>

<li data-hero={hero.id} aria-label={hero.name} aria-current={isNow || undefined}>
	<div class={['seat', { now: isNow, out: hero.out }]}>
		<button class="who" aria-haspopup="dialog" onclick={onmore}>
			<span class="picture"><Card colour={hero.colour} tapped={hero.tapped} /></span>
			<span class="about">
				<span class="title">
					<FittedName name={hero.name} />
					<Icon name="more" />
				</span>
				<span class={['line', 'one-line', 'steady', { problem: difference }]}>
					<span class="unseen">{nameColour(hero.colour)},</span>
					{difference ?? describeStanding(view, hero)}
				</span>
				<span class="line one-line">
					<DeviceBadge {hardware} hero={hero.id} />
					<Marks fighter={hero} round={view.fight.round} />
				</span>
			</span>
		</button>
		<RollButtons
			meaning={describeRoll(view, hero)}
			isLit={isNow}
			onroll={(result) => say({ do: 'roll', hero: hero.id, result })}
		/>
	</div>
</li>

<style>
	li {
		container: seat / size;
		contain: layout;
	}

	.seat {
		--card-size: clamp(44px, min(78cqh, 14cqw), 7rem);
		display: grid;
		grid-template-columns: 1fr clamp(9.4rem, 42%, 15rem);
		align-items: center;
		gap: 0.2rem;
		height: 100%;
		padding-inline: 0.2rem;
		border: 2px solid transparent;
		border-radius: 14px;
		font-size: clamp(1rem, min(4.4cqw, 26cqh), 1.5rem);
	}

	.now {
		border-color: var(--gold);
		background: var(--lit);
	}

	.who {
		justify-content: start;
		gap: 0.3rem;
		height: 100%;
		padding: 0;
		border: 0;
		font-weight: 400;
		line-height: 1.25;
		text-align: start;
	}

	.picture {
		flex: none;
	}

	.out .picture {
		opacity: 0.3;
	}

	/* Plain blocks of a given width: a grid would measure its text anew at each touch. */
	.about {
		width: 100%;
	}

	.title {
		--name-size: 1.1em;
		display: flex;
		align-items: center;
		color: var(--soft-ink);
	}

	.line {
		display: block;
		font-size: 0.75em;

		&.steady {
			height: 1lh;
		}

		&:not(.problem) {
			color: var(--soft-ink);
		}
	}

	@container seat (aspect-ratio < 1.2) {
		.seat {
			--card-size: min(86cqw, 100cqh - 9.6rem);
			grid-template: 1fr auto / 1fr;
			padding: 0.5rem 0.25rem 0.25rem;
			font-size: clamp(1rem, 7.5cqw, 1.7rem);
		}

		.who {
			flex-direction: column;
			justify-content: center;
			gap: 0.5rem;
			text-align: center;
		}

		.title {
			--name-size: 1.35em;
			justify-content: center;
			padding-left: 1.25em;
		}

		.line {
			min-height: 1.2em;
			font-size: 0.85em;
		}
	}
</style>
