<script lang="ts">
	import type { Snippet } from 'svelte';
	import type { FightView, Say } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import { enemiesAreDone } from '#lib/rules/turn-order.ts';
	import Icon from '../kit/Icon.svelte';
	import LastEvent from './LastEvent.svelte';

	const { view, say, status }: { view: FightView; say: Say; status?: Snippet } = $props();
	const { fight, log } = $derived(view);
	const { phase, later } = $derived(view.order);
	const isRoundOver = $derived(phase === 'end' || (phase === 'enemies' && later.length === 0));

	// A card may move, or turn the round, between a finger landing and lifting.
	let seen: { step: number; round: number } | undefined;
	const look = (): void => void (seen = { step: log.position, round: fight.round });
	const seenBy = (click: MouseEvent): typeof seen => (click.detail > 0 ? seen : undefined);

	function nextRound(click: MouseEvent): void {
		if ((seenBy(click)?.round ?? fight.round) === fight.round) say({ do: 'next-round' });
	}
</script>

<div class="footer">
	<div class="row last">
		<LastEvent {view} />
		{@render status?.()}
	</div>
	<div class="row history">
		<button
			class="filled"
			data-repeats
			disabled={log.position === 0}
			onpointerdown={look}
			onclick={(click) => say({ do: 'undo', step: seenBy(click)?.step })}
		>
			<Icon name="undo" />{m.undo()}
		</button>
		<button
			class="filled icon"
			data-repeats
			aria-label={m.redo()}
			disabled={log.position === log.steps.length}
			onclick={() => say({ do: 'redo' })}
		>
			<Icon name="redo" />
		</button>
	</div>
	<div class="onwards">
		<button
			class={phase === 'enemies' && !isRoundOver ? 'primary' : 'filled'}
			disabled={enemiesAreDone(fight)}
			onclick={() => say({ do: 'enemies-done' })}
		>
			{m.enemies_done()}
		</button>
		<button class={isRoundOver ? 'primary' : 'filled'} onpointerdown={look} onclick={nextRound}>
			{m.next_round()}
		</button>
	</div>
</div>

<style>
	/* A long event makes it grow upwards, so its buttons stay where they are. */
	.footer {
		display: flex;
		flex: none;
		flex-wrap: wrap;
		align-items: end;
		gap: 0.2rem 0.3rem;
		padding: 0.2rem var(--edge) max(0.4rem, env(safe-area-inset-bottom));
		background: var(--raised);
		font-size: 0.9rem;
	}

	.last {
		position: relative;
		width: 100%;
		min-height: 2.3em;
		padding-inline: 0.25rem;
		line-height: 1.15;
	}

	.history {
		gap: 0.3rem;
	}

	.onwards {
		display: flex;
		flex: 1 1 11rem;
		gap: 0.3rem;

		button {
			flex: 1 1 0;
			min-width: min-content;
		}
	}

	/* Otherwise the opacity of a disabled one changes the layers, and so the layout. */
	button {
		isolation: isolate;
	}

	button:not(.icon) {
		padding-inline: 0.55em;
	}

	@container screen (width >= 760px) and (height >= 480px) {
		.footer {
			flex-wrap: nowrap;
			gap: 0.7rem;
			padding-block: 0.6rem;
			font-size: 1rem;
		}

		.history {
			flex: none;
			order: -1;
		}

		.last {
			flex: 1;
			min-height: var(--touch);
		}

		.onwards {
			flex: none;
			white-space: nowrap;
		}

		button:not(.icon) {
			padding-inline: 1em;
		}
	}
</style>
