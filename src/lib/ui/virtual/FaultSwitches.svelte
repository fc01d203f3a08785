<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import type { Seat } from './seat.svelte.ts';
	import type { VirtualTable } from './virtual-table.svelte.ts';
	import { type FaultCaptions, faultsOf, type OnUse } from './words.ts';

	const { table, seat, onuse }: { table: VirtualTable; seat: Seat; onuse: OnUse } = $props();
</script>

{#snippet toggle(
	{ label, remark, afterwards }: FaultCaptions,
	checked: boolean,
	set: (isOn: boolean) => void
)}
	<label class="check">
		<input
			type="checkbox"
			{checked}
			onchange={({ currentTarget: { checked: isOn } }) => {
				onuse(isOn ? remark : afterwards);
				set(isOn);
			}}
		/>
		{label()}
	</label>
{/snippet}

<fieldset>
	<legend>{m.virtual_faults({ name: table.nameOf(seat) })}</legend>
	<div class="switches">
		{#if table.actOf(seat) !== 'scan'}
			{#each faultsOf(seat.role) as { fault, ...captions } (fault)}
				{@render toggle(captions, seat.faults.has(fault), (isOn) => seat.setFault(fault, isOn))}
			{/each}
			<button
				onclick={() => {
					onuse(m.fault_drop_remark);
					seat.device.dropLink();
				}}
			>
				{m.fault_drop()}
			</button>
			<button
				onclick={() => {
					onuse(m.fault_forget_remark);
					table.forget(seat);
				}}
			>
				{m.fault_forget()}
			</button>
		{:else}
			{@render toggle(
				{ label: m.fault_wrong_side, remark: m.fault_wrong_side_remark },
				seat.wrongSideAnswers,
				(isOn) => (seat.wrongSideAnswers = isOn)
			)}
		{/if}
	</div>
</fieldset>

<style>
	legend {
		margin: 0.3rem 0 0;
	}

	.switches {
		display: grid;
		grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr));
		gap: 0 0.4rem;
	}

	label {
		line-height: 1.15;

		&:has(:checked) {
			color: var(--warning);
			font-weight: 600;
		}
	}
</style>
