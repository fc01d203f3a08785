<script lang="ts">
	import { onMount } from 'svelte';
	import type { Hardware } from '#lib/game/hardware.ts';
	import { m } from '#lib/messages/messages.js';
	import type { Member } from '#lib/party/party.ts';
	import { isolate } from '#lib/words/isolate.ts';
	import Dialog from '../../kit/Dialog.svelte';
	import CheckResult from './CheckResult.svelte';
	import CheckStage from './CheckStage.svelte';
	import { HardwareCheck } from './hardware-check.svelte.ts';

	interface Props {
		hardware: Hardware;
		member: Member;
		device: 'sensor' | 'tag';
		onclose: () => void;
	}

	const { hardware, member, device, onclose }: Props = $props();

	let check = $state.raw<HardwareCheck>();

	onMount(() => {
		const started = (check = new HardwareCheck(hardware, member, device));
		// Closing changes the fight, and state that is read while a component is torn down is stale.
		return () => queueMicrotask(() => started.close());
	});
</script>

<Dialog title={m.check_title({ name: isolate(member.name) })} {onclose}>
	{#if check?.stage}
		<CheckStage {hardware} {check} stage={check.stage} {device} />
	{:else if check}
		<CheckResult {check} />
		<button class="primary" onclick={onclose}>{m.done()}</button>
	{/if}
</Dialog>
