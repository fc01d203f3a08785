<script lang="ts">
	import { onDestroy, untrack } from 'svelte';
	import type { WriteProblem } from '#lib/devices/nfc/write-tag.ts';
	import type { Hardware } from '#lib/game/hardware.ts';
	import { m } from '#lib/messages/messages.js';
	import type { TagCard } from '#lib/party/tags.ts';
	import { describeNfcProblem, describeTagProblem } from '#lib/words/nfc-problems.ts';
	import { nameOwner } from '#lib/words/owners.ts';
	import { appRoot } from '../kit/app-root.ts';
	import Dialog from '../kit/Dialog.svelte';
	import Instruction from './Instruction.svelte';
	import PairingPicture from './PairingPicture.svelte';
	import ReachWarning from './ReachWarning.svelte';
	import { TagWriting } from './tag-writing.svelte.ts';

	const { hardware, card, onclose }: { hardware: Hardware; card: TagCard; onclose: () => void } =
		$props();

	const writing = untrack(() => new TagWriting(hardware, card, appRoot()));
	onDestroy(() => writing.close());
	const { progress, problem } = $derived(writing);
	const [side] = $derived(writing.sidesLeft);
	const INSTRUCTIONS = { green: m.write_green, red: m.write_red, any: m.write_any };

	const status = $derived.by(() => {
		if (!side) return m.write_done();
		if (progress === 'writing' || progress === 'reading-back') return m.write_hold_still();
		return progress || problem ? INSTRUCTIONS[side]() : m.write_intro();
	});

	function describe(problem: WriteProblem): string | undefined {
		switch (problem) {
			case 'too-long':
				return m.write_too_long();
			case 'same-sticker':
				return m.write_same_sticker();
			case 'holds-data':
				return m.write_holds_data();
			case 'write-failed':
				return m.write_failed();
			case 'wrote-other-sticker':
				return m.write_wrong_sticker();
			case 'aborted':
				return undefined;
			default:
				return describeNfcProblem(problem);
		}
	}
</script>

<Dialog title={m.write_title({ name: nameOwner(hardware.paired, card.owner) })} {onclose}>
	<PairingPicture colour={side === 'red' ? 'red' : 'green'} device="tag" />
	<Instruction text={status} asks={card.owner.kind === 'hero' ? 'scan' : 'token'} />
	{#if progress === 'other-sticker'}
		<p class="soft">{m.write_other_sticker()}</p>
	{:else if progress === 'unreadable' || progress === 'no-serial'}
		<p class="soft">{describeTagProblem(progress)}</p>
	{/if}
	<p class="problem" role="alert">{problem && describe(problem)}</p>
	{#if !side}
		<button class="primary" onclick={onclose}>{m.done()}</button>
	{:else if problem === 'holds-data'}
		<button onclick={() => writing.write(true)}>{m.write_overwrite()}</button>
		<button class="primary" onclick={onclose}>{m.write_keep()}</button>
	{:else if problem}
		<button class="primary" onclick={() => writing.write()}>{m.try_again()}</button>
	{:else if !progress}
		<ReachWarning />
		<button class="primary" onclick={() => writing.write()}>{m.write_start()}</button>
	{/if}
</Dialog>
