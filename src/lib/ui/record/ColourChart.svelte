<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import type { HeroStory, Turn } from '#lib/table/chronicle.ts';
	import { describeHeroRound, describeHeroTurn } from '#lib/words/story.ts';
	import Card from '../kit/Card.svelte';

	const { stories }: { stories: HeroStory[] } = $props();
	const SIGNS: Record<Turn, string> = { chosen: '', 'maybe-forced': '?', forced: '!', none: '' };
	const turnsSeen = $derived(
		(Object.keys(SIGNS) as Turn[]).filter((turn) =>
			stories.some(({ rounds }) => rounds.some((round) => round?.turn === turn))
		)
	);
</script>

{#snippet cell(colour: 'green' | 'red', turn: Turn)}
	<span class="cell" aria-hidden="true">
		<Card {colour} tapped={turn !== 'none'} />
		{#if SIGNS[turn]}<b>{SIGNS[turn]}</b>{/if}
	</span>
{/snippet}

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a long fight scrolls sideways) -->
<div class="chart" role="group" aria-label={m.story_caption()} tabindex="0">
	<table>
		<thead>
			<tr>
				<th class="soft" scope="col">{m.story_round()}</th>
				{#each stories[0]?.rounds.keys() ?? [] as index (index)}
					<th class="soft" scope="col">{index + 1}</th>
				{/each}
			</tr>
		</thead>
		<tbody>
			{#each stories as { hero, rounds } (hero.id)}
				<tr>
					<th class="name" scope="row">{hero.name}</th>
					{#each rounds as round, index (index)}
						<td>
							{#if round}{@render cell(round.colour, round.turn)}{/if}
							<span class="unseen">{describeHeroRound(round)}</span>
						</td>
					{/each}
				</tr>
			{/each}
		</tbody>
	</table>
</div>
<div class="row wrap soft key" aria-hidden="true">
	{#each turnsSeen as turn (turn)}
		<span class="row">{@render cell('green', turn)}{describeHeroTurn(turn)}</span>
	{/each}
</div>

<style>
	.chart {
		--card-size: 34px;
		position: relative;
		overflow-x: auto;
	}

	th:first-child {
		max-width: 8rem;
		padding-right: 0.6rem;
		text-align: start;
	}

	.key {
		--card-size: 24px;
		column-gap: 1rem;
	}

	.cell {
		position: relative;
		display: block;
		flex: none;
	}

	b {
		position: absolute;
		top: -0.1rem;
		right: -0.15rem;
		width: 1rem;
		border-radius: 50%;
		background: var(--ink);
		color: var(--page);
		font-size: 0.75rem;
		line-height: 1rem;
		text-align: center;
	}
</style>
