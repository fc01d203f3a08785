<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { findPortrait, type Portrait } from '#lib/party/portraits.ts';
	import type { Hero } from '#lib/rules/fight.ts';
	import type { PlayerView } from '#lib/rules/player-view.ts';
	import { nameColour } from '#lib/words/colours.ts';
	import { nameFate } from '#lib/words/conditions.ts';
	import Card from '../kit/Card.svelte';
	import DisplayMarks from './DisplayMarks.svelte';

	interface Props {
		hero: Hero;
		view: PlayerView;
		portraits?: Portrait[];
		isDoubted: boolean;
	}

	const { hero, view, portraits, isDoubted }: Props = $props();
	const { round, companions = [] } = $derived(view.fight);
	const picture = $derived(findPortrait(portraits, `hero:${hero.id}`));
	const isDown = $derived(hero.fate !== undefined || view.down?.includes(hero.id));
</script>

<div class={['hero', { acted: hero.tapped, down: isDown }]}>
	<div class="picture">
		<Card colour={hero.colour} tapped={hero.tapped} {isDoubted} />
		{#if picture}<img src={picture} alt="" />{/if}
	</div>
	<span class="name">{hero.name}</span>
	<span class="unseen">{nameColour(hero.colour)} {hero.tapped ? m.hero_is_acted() : ''}</span>
	{#if isDoubted}<span class="unseen">{m.hero_is_doubted()}</span>{/if}
	<DisplayMarks of={hero} {round} grave={isDown ? nameFate(hero.fate) : undefined} />
	{#each companions.filter(({ owner }) => owner === hero.id) as companion (companion.id)}
		<small class="name">+ {companion.name}</small>
		<DisplayMarks of={companion} {round} />
	{/each}
</div>

<style>
	.hero {
		--card-size: 3.3em;
		position: relative;
		display: grid;
		justify-items: center;
		gap: 0.08em;
		min-width: min-content;
		max-width: 6em;
		padding-inline: 0.2em;
	}

	.picture {
		position: relative;
	}

	/* On the card's corner, so that its colour and sign stay in sight. */
	img {
		position: absolute;
		right: -0.3em;
		bottom: -0.05em;
		width: 1.9em;
		border: 0.06em solid var(--ink);
		border-radius: 50%;
	}

	.picture:has(img) {
		padding-right: 0.7em;
	}

	.acted {
		color: var(--soft-ink);
	}

	:is(.acted, .down) .picture {
		opacity: 0.6;

		/* Too faint to read. */
		:global(.word) {
			display: none;
		}
	}

	.down img {
		filter: grayscale(1);
	}

	small {
		font-size: 0.62em;
	}
</style>
