<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import Icon from '../kit/Icon.svelte';
	import type { Gesture, Seat } from './seat.svelte.ts';
	import SimulatedCard from './SimulatedCard.svelte';
	import type { VirtualTable } from './virtual-table.svelte.ts';
	import { ACTS, RECOGNISED } from './words.ts';

	const { table, seat, onmove }: { table: VirtualTable; seat: Seat; onmove: () => void } = $props();
	const act = $derived(ACTS[table.wantedActOf(seat)]);
	const name = $derived(table.nameOf(seat));
	const isNow = $derived(
		!table.asked && table.live.view.order.now.some(({ id }) => id === seat.role.id)
	);

	function perform(gesture: Gesture): void {
		onmove();
		table.chosen = seat;
		seat.perform(gesture);
	}
</script>

<div class="seat" data-repeats role="group" aria-label={m.virtual_card_of({ name })}>
	<button class="quiet card" title={m.virtual_flip()} onclick={() => perform('flip')}>
		<SimulatedCard {table} {seat} />
		<span class="unseen">
			{m.virtual_flip()}: {RECOGNISED[seat.pose.colour]()},
			{seat.pose.sideways ? m.virtual_sideways() : m.virtual_straight()}
		</span>
	</button>
	<p>
		<span class="name">{name}</span>
		<small>{table.actOf(seat) === 'scan' ? 'NFC' : seat.role.hardware}</small>
	</p>
	<button class={['act', { primary: isNow }]} onclick={() => perform(act.gesture)}>
		<span class="symbol"><Icon name={act.icon} /></span>
		{act.label()}
	</button>
</div>

<style>
	.seat {
		display: grid;
		grid-row: span 3;
		grid-template-rows: subgrid;
		font-size: clamp(0.8rem, 2.5cqw, 1.2rem);
		text-align: center;
	}

	.card {
		--card-size: min(17.5cqw, 16dvh);
		padding: 0.6cqw 0;

		transition: scale 0.15s;

		@media (hover: hover) {
			&:hover {
				scale: 1.04;
			}
		}

		&:active {
			filter: none;
		}
	}

	p {
		line-height: 1.15;
	}

	.name {
		font-size: 1.15em;
	}

	small {
		display: block;
		color: var(--soft-ink);
	}

	.act {
		gap: 0.25em;
		padding-inline: 0;

		&:not(.primary) {
			border-color: var(--soft-ink);
		}
	}

	.symbol {
		@container felt (width < 520px) {
			display: none;
		}
	}
</style>
