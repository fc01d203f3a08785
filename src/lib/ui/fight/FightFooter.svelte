<script lang="ts">
	import type { Snippet } from 'svelte';
	import type { FightView, Say } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import { enemiesAreDone } from '#lib/rules/turn-order.ts';
	import { describeLastStep } from '#lib/words/events.ts';
	import { isolate } from '#lib/words/isolate.ts';
	import { isDoubleTap } from '../kit/double-tap.ts';
	import Icon from '../kit/Icon.svelte';

	const { view, say, status }: { view: FightView; say: Say; status?: Snippet } = $props();
	const { phase, later } = $derived(view.order);
	const { log } = $derived(view);
	const lastEvent = $derived(describeLastStep(log));
	const isRoundOver = $derived(phase === 'end' || (phase === 'enemies' && later.length === 0));

	// A card may move, or turn the round, between a finger landing and lifting.
	let seen: { step: number; round: number } | undefined;
	const look = (): void => void (seen = { step: view.log.position, round: view.fight.round });
	const seenBy = (click: MouseEvent): typeof seen => (click.detail > 0 ? seen : undefined);

	function nextRound(click: MouseEvent): void {
		const { round } = view.fight;
		if (isDoubleTap()) return;
		if ((seenBy(click)?.round ?? round) === round) say({ do: 'next-round' });
	}
</script>

<div class="footer">
	<div class="last">
		<div class="row steady">
			<p class="grow" role="log" aria-label={m.last_event()}>
				{lastEvent ?? m.fight_begins()}
			</p>
			{@render status?.()}
		</div>
	</div>
	<button
		disabled={view.log.position === 0}
		onpointerdown={look}
		onclick={(click) => say({ do: 'undo', step: seenBy(click)?.step })}
	>
		<Icon name="undo" />{m.undo()}
	</button>
	<button
		class="icon"
		aria-label={m.redo()}
		disabled={view.log.position === view.log.steps.length}
		onclick={() => say({ do: 'redo' })}
	>
		<Icon name="redo" />
	</button>
	<button
		class={{ primary: phase === 'enemies' && !isRoundOver }}
		disabled={enemiesAreDone(view.fight)}
		onclick={() => say({ do: 'enemies-done' })}
	>
		{m.enemies_done()}
	</button>
	<button class={{ primary: isRoundOver }} onpointerdown={look} onclick={nextRound}>
		{m.next_round()}
	</button>
</div>

<style>
	.footer {
		display: grid;
		flex: none;
		grid-template-columns: auto auto 1fr 1fr;
		gap: 0 0.35rem;
		padding: 0.1rem var(--edge) max(0.4rem, env(safe-area-inset-bottom));
		background: var(--raised);
		font-size: 0.9rem;
	}

	.last {
		grid-column: 1 / -1;
		height: 2.3rem;
		padding-inline: 0.25rem;
		line-height: 1.15;
	}

	.steady {
		height: 100%;
	}

	/* Otherwise the opacity of a disabled one changes the layers, and so the layout. */
	button {
		isolation: isolate;
	}

	p {
		max-height: 2.3em;
		overflow: hidden;
	}

	button:not(.icon) {
		padding-inline: 0.55em;
	}

	@container screen (width >= 700px) and (height >= 480px) {
		.footer {
			grid-template-columns: auto auto 1fr auto auto;
			gap: 0.5rem;
			padding-block: 0.6rem;
			font-size: clamp(1rem, 1.2cqw, 1.3rem);
		}

		.last {
			grid-area: 1 / 3;
			height: auto;
		}

		button:not(.icon) {
			padding-inline: 1em;
		}
	}
</style>
