<script lang="ts">
	import { untrack } from 'svelte';
	import { SvelteMap } from 'svelte/reactivity';
	import type { Say } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import { type DiceProblem, MAX_DICE, rollAmount } from '#lib/rules/dice.ts';
	import { type Combatant, type Fight, MAX_METER } from '#lib/rules/fight.ts';
	import { listFighters } from '#lib/words/fighter-lists.ts';
	import Dialog from '../../kit/Dialog.svelte';
	import Keypad from '../../kit/Keypad.svelte';
	import TargetPicker from './TargetPicker.svelte';
	import { keyOf, type Share, type Target, targetsIn } from './targets.ts';

	interface Props {
		fight: Fight;
		/** The target that it opens with. */
		who?: Combatant;
		say: Say;
		onclose: () => void;
	}

	const { fight, who, say, onclose }: Props = $props();
	const groups = $derived(targetsIn(fight, who));
	const everyone = $derived(groups.flatMap(({ targets }) => targets));
	const first = untrack(() => who ?? (everyone.length === 1 ? everyone[0]?.who : undefined));
	const picked = new SvelteMap<string, Share>(first && [[keyOf(first), 'full']]);
	const targets = $derived(everyone.filter(({ key }) => picked.has(key)));
	let typed = $state('');
	let refusal = $state.raw<{ text: string; typed: string; targets: Target[] }>();
	/** It goes as soon as the amount or the targets change. */
	const problem = $derived(
		refusal?.typed === typed && refusal.targets === targets ? refusal.text : undefined
	);

	const PROBLEMS: Record<DiceProblem, () => string> = {
		'not-an-amount': m.not_an_amount,
		'too-many-dice': () => m.too_many_dice({ most: MAX_DICE }),
		'too-large': () => m.amount_too_large({ most: MAX_METER })
	};

	/** The dice are rolled once for all, and a half is rounded down. */
	function record(kind: 'damage' | 'heal' | 'temp-hp'): void {
		const amount = rollAmount(typed, Math.random);
		if (!amount.ok) refusal = { text: PROBLEMS[amount.problem](), typed, targets };
		else if (targets.length === 0) refusal = { text: m.pick_a_target(), typed, targets };
		else {
			const to = targets.map(({ key, who }) => ({
				...who,
				amount: picked.get(key) === 'half' ? Math.floor(amount.value / 2) : amount.value
			}));
			say({ do: kind, to });
			onclose();
		}
	}

	function recordOnEnter(event: KeyboardEvent): void {
		if (event.key !== 'Enter') return;
		event.preventDefault();
		record(event.shiftKey ? 'heal' : 'damage');
	}
</script>

<Dialog title={m.damage_or_healing()} {onclose}>
	<TargetPicker {groups} {picked} />
	{#snippet foot()}
		<p class={problem ? 'problem' : 'soft'} role="status">
			{problem ?? (listFighters(targets) || m.pick_a_target())}
		</p>
		<div class="pad">
			<!-- svelte-ignore a11y_autofocus -->
			<input
				bind:value={typed}
				aria-label={m.amount_of_points()}
				placeholder={m.amount_example()}
				inputmode="none"
				autocomplete="off"
				autofocus
				onkeydown={recordOnEnter}
			/>
			<Keypad bind:value={typed} />
			<div class="kinds">
				<button class="red" onclick={() => record('damage')}>{m.damage()}</button>
				<button class="green" onclick={() => record('heal')}>{m.heal()}</button>
				<button onclick={() => record('temp-hp')}>{m.temp_hp()}</button>
			</div>
		</div>
	{/snippet}
</Dialog>

<style>
	.pad {
		display: grid;
		grid-template-columns: 1fr auto;
		gap: 4px;
		margin-top: 0.2rem;
	}

	input {
		width: 100%;
		padding-block: 0;
		font-size: 1.3rem;
	}

	.kinds {
		display: grid;
		grid-area: 1 / 2 / span 2;
		grid-template-rows: 3fr 1fr 1fr;
		gap: 4px;

		button {
			padding-inline: 0.6em;
		}
	}
</style>
