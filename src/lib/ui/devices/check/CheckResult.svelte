<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { download } from '../../kit/download.ts';
	import type { HardwareCheck } from './hardware-check.svelte.ts';
	import { TRIES } from './verdicts.ts';

	const { check }: { check: HardwareCheck } = $props();
	const STAGES = {
		flip: m.check_flips,
		tap: m.check_taps,
		knock: m.check_knocks,
		green: m.side_green,
		red: m.side_red,
		any: m.side_any
	};
	const ADVICE = {
		'too-slow': m.advice_too_slow,
		'pair-again': m.advice_pair_again,
		'lay-flat': m.advice_lay_flat,
		'turn-further': m.advice_turn_further,
		'knock-harder': m.advice_knock_harder,
		'move-closer': m.advice_move_closer,
		'add-foil': m.advice_add_foil,
		'swap-sides': m.advice_swap_sides,
		'find-antenna': m.advice_find_antenna,
		'keep-apart': m.advice_keep_apart
	};
	const isComplete = $derived(check.attempts.length === check.stages.length * TRIES);
</script>

<div class="stack" role="status">
	{#each check.stages as stage (stage)}
		{const verdicts = $derived(check.verdictsOf(stage))}
		{const misreads = $derived(verdicts.filter((verdict) => verdict !== 'right').length)}
		<p class="row">
			<span class="grow">{STAGES[stage]()}</span>
			<b>
				{verdicts.length > 0
					? m.check_misread({ misreads, tries: verdicts.length })
					: m.check_not_tried()}
			</b>
		</p>
	{/each}
	{#each check.advice as advice (advice)}
		<p class="problem">{ADVICE[advice]()}</p>
	{:else}
		{#if isComplete}<p>{m.check_all_right()}</p>{/if}
	{/each}
</div>
<button onclick={() => download('check', 'jsonl', check.trace())}>{m.save_trace()}</button>
