<script lang="ts">
	import { onDestroy, untrack } from 'svelte';
	import type { Hardware } from '#lib/game/hardware.ts';
	import { m } from '#lib/messages/messages.js';
	import { describeBluetoothProblem } from '#lib/words/bluetooth-problems.ts';
	import Dialog from '../kit/Dialog.svelte';
	import { FirmwareInstall } from './firmware-install.svelte.ts';

	/** After an install, `onclose` is given the Puck's id. */
	const { hardware, onclose }: { hardware: Hardware; onclose: (deviceId?: string) => void } =
		$props();
	const install = untrack(() => new FirmwareInstall(hardware));
	const { isRunning, progress, problem } = $derived(install);
	let isOpen = true;
	onDestroy(() => (isOpen = false));

	async function run(): Promise<void> {
		const deviceId = await install.run();
		if (deviceId && isOpen) onclose(deviceId);
	}

	function describe(problem: NonNullable<FirmwareInstall['problem']>): string {
		switch (problem) {
			case 'in-use':
				return m.install_in_use();
			case 'no-answer':
				return m.install_no_answer();
			case 'no-motion-sensor':
				return m.install_no_motion_sensor();
			case 'storage-full':
				return m.install_storage_full();
			case 'interrupted':
				return m.install_interrupted();
			case 'checksum':
				return m.install_checksum();
			case 'not-started':
				return m.install_not_started();
			default:
				return describeBluetoothProblem(problem);
		}
	}
</script>

<Dialog title={m.install_title()} onclose={() => onclose()}>
	<p role="status">{progress === undefined ? m.install_intro() : m.install_running()}</p>
	{#if progress !== undefined}<progress value={progress} aria-label={m.install_title()}
		></progress>{/if}
	<p class="problem" role="alert">{problem && describe(problem)}</p>
	<button class="primary" disabled={isRunning} onclick={run}>
		{problem ? m.try_again() : m.install_now()}
	</button>
</Dialog>
