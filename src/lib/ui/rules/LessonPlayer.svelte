<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { applyAll } from '#lib/rules/apply.ts';
	import { turnOrder } from '#lib/rules/turn-order.ts';
	import { describeTurn } from '#lib/words/turn.ts';
	import Card from '../kit/Card.svelte';
	import type { Lesson } from './lessons.ts';

	const { lesson }: { lesson: Lesson } = $props();
	const SCENE_MS = 5000;
	let index = $state(0);
	let isPlaying = $state(false);

	const { scenes, start } = $derived(lesson);
	const fight = $derived(
		applyAll(
			start,
			scenes.slice(0, index + 1).flatMap(({ events }) => events)
		)
	);
	const { now } = $derived(turnOrder(fight));

	function advance(): void {
		index = (index + 1) % scenes.length;
		if (index === scenes.length - 1) isPlaying = false;
	}

	$effect(() => {
		if (!isPlaying) return;
		const timer = setInterval(advance, SCENE_MS);
		return () => clearInterval(timer);
	});

	function toggle(): void {
		isPlaying = !isPlaying;
		if (isPlaying) advance();
	}
</script>

<figure class="panel stack">
	<p class="soft">
		{m.round_number({ round: fight.round })} · {m.lesson_now({ who: describeTurn(fight).now })}
	</p>
	<div class="cards">
		{#each fight.heroes as hero (hero.id)}
			<div class={['hero', { now: now.includes(hero) }]}>
				<Card colour={hero.colour} tapped={hero.tapped} />
				<span class="name">{hero.name}</span>
			</div>
		{/each}
	</div>
	<p class="caption" aria-live="polite">{scenes[index]?.caption()}</p>
	<div class="row">
		<button onclick={toggle}>{isPlaying ? m.lesson_pause() : m.lesson_play()}</button>
		<span class="soft grow">{index + 1}/{scenes.length}</span>
		<button class="primary" onclick={advance}>
			{index === scenes.length - 1 ? m.lesson_again() : m.lesson_next()}
		</button>
	</div>
</figure>

<style>
	.cards {
		--card-size: clamp(4.5rem, 22vw, 8rem);
		display: flex;
		justify-content: center;
		gap: 0.4rem;
	}

	.hero {
		display: grid;
		justify-items: center;
		gap: 0.3rem;
		padding: 0.5rem 0.3rem 0.3rem;
		border: 2px solid transparent;
		border-radius: var(--radius);
	}

	.now {
		border-color: var(--gold);
		background: var(--lit);
	}

	.caption {
		min-height: clamp(2.8em, 11em - 20vw, 5.6em);
	}
</style>
