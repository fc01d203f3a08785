<script lang="ts">
	import type { Link } from '#lib/devices/bluetooth/link.ts';
	import { m } from '#lib/messages/messages.js';
	import type { Member } from '#lib/party/party.ts';
	import { isolate } from '#lib/words/isolate.ts';
	import Dialog from '../kit/Dialog.svelte';
	import Instruction from './Instruction.svelte';
	import type { Reconnection } from './reconnection.svelte.ts';
	import type { Wiggle } from './wiggle.svelte.ts';

	interface Props {
		member: Member;
		reconnection: Reconnection;
		link: Link;
		wiggle: Wiggle;
	}

	const { member, reconnection, link, wiggle }: Props = $props();
	const name = $derived(isolate(member.name));
	const hasLight = $derived(link.driver.identify !== undefined);
	const isUnproven = $derived(!wiggle.hasMoved && !hasLight);
	const others = $derived(reconnection.candidates.filter(({ id }) => id !== member.id));
</script>

<Dialog title={m.wiggle_title()} onclose={() => reconnection.cancel()}>
	<Instruction text={hasLight ? m.wiggle_or_look({ name }) : m.wiggle({ name })} asks="wiggle" />
	<p class={['panel', 'name', { moving: wiggle.isMoving }]} role="status">
		{link.name}: {wiggle.isMoving ? m.card_moving() : m.card_still()}
	</p>
	{#if hasLight}<button onclick={() => link.identify()}>{m.flash_again()}</button>{/if}
	<button class="primary" disabled={isUnproven} onclick={() => reconnection.settle(member)}>
		{m.wiggle_is({ name })}
	</button>
	{#if others.length > 0}
		<p class="soft">{m.wiggle_others()}</p>
		<div class="row wrap">
			{#each others as other (other.id)}
				<button class="grow" disabled={isUnproven} onclick={() => reconnection.settle(other)}>
					{other.name}
				</button>
			{/each}
		</div>
	{/if}
	<button class="quiet" onclick={() => reconnection.choose(member)}>
		{m.choose_other_sensor()}
	</button>
</Dialog>

<style>
	.panel {
		padding-block: 1.5rem;
		background: var(--page);
		font-size: 1.2rem;
	}

	.moving {
		background: var(--gold);
		color: var(--on-gold);
	}

	.row button {
		flex-basis: auto;
	}
</style>
