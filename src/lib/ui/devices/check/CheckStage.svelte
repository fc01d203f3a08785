<script lang="ts">
	import type { Hardware } from '#lib/game/hardware.ts';
	import { m } from '#lib/messages/messages.js';
	import { describeNfcProblem } from '#lib/words/nfc-problems.ts';
	import Icon from '../../kit/Icon.svelte';
	import Instruction from '../Instruction.svelte';
	import type { HardwareCheck } from './hardware-check.svelte.ts';
	import { type Stage, TRIES } from './verdicts.ts';

	interface Props {
		hardware: Hardware;
		check: HardwareCheck;
		stage: Stage;
		device: 'sensor' | 'tag';
	}

	const { hardware, check, stage, device }: Props = $props();

	const verdicts = $derived(check.verdictsOf(stage));
	const misreads = $derived(verdicts.filter((verdict) => verdict !== 'right').length);
	const INSTRUCTIONS = {
		flip: m.check_flip,
		tap: m.check_tap,
		knock: m.check_knock,
		green: m.check_green,
		red: m.check_red,
		any: m.check_any
	};
</script>

<Instruction text={INSTRUCTIONS[stage]()} asks={device === 'tag' ? 'scan' : 'move'} />
<div class="tries" aria-hidden="true">
	{#each { length: TRIES }, index (index)}
		{const verdict = $derived(verdicts[index])}
		<span class={verdict && (verdict === 'right' ? 'right' : 'wrong')}>
			{#if verdict}<Icon name={verdict === 'right' ? 'check' : 'close'} />{/if}
		</span>
	{/each}
</div>
<p class="soft" aria-live="polite">
	{#if check.isCounting}
		{m.check_progress({ done: verdicts.length, tries: TRIES, misreads })}
	{:else if !check.isReady}
		{m.pair_lay()}
	{:else}
		{m.check_is_no_move()}
	{/if}
</p>
{#if check.isTooSlow}
	<p class="problem" role="alert">{m.advice_too_slow()}</p>
{:else if device === 'tag' && hardware.tags.problem}
	<p class="problem" role="alert">{describeNfcProblem(hardware.tags.problem)}</p>
{/if}
<!-- One button for both, so that it keeps the focus. -->
<button
	class={{ primary: !check.isCounting }}
	disabled={!check.isReady}
	onclick={() => (check.isCounting ? check.count('missed') : (check.isCounting = true))}
>
	{check.isCounting ? m.check_missed() : m.check_start()}
</button>
<button class="quiet" onclick={() => check.endStage()}>{m.check_skip()}</button>

<style>
	.tries {
		display: grid;
		grid-template-columns: repeat(5, 2.8rem);
		justify-content: center;
		gap: 0.5rem;
	}

	span {
		display: grid;
		place-content: center;
		aspect-ratio: 1;
		border: 1px solid var(--outline);
		border-radius: 50%;
	}

	.right {
		background: var(--green);
		color: var(--on-green);
	}

	.wrong {
		background: var(--red);
		color: var(--on-red);
	}
</style>
