<script lang="ts">
	import type { Devices } from '#lib/devices/devices.ts';
	import { platformOf } from '#lib/devices/platform.ts';
	import { m } from '#lib/messages/messages.js';
	import { adviseOnRadios } from '#lib/words/radio-advice.ts';

	const { devices }: { devices: Devices } = $props();
	const advice = $derived(adviseOnRadios(devices, platformOf(navigator)));
</script>

{#if advice}
	<div class="stack soft">
		{#each advice.reasons as reason (reason)}<p>{reason}</p>{/each}
		<!-- Where sensors work, the lack of tags leaves nobody stuck. -->
		<details open={devices.bluetoothProblem !== undefined}>
			<summary>{m.works_heading()}</summary>
			<ul>
				{#each advice.alternatives as alternative (alternative)}<li>{alternative}</li>{/each}
			</ul>
		</details>
	</div>
{/if}

<style>
	ul {
		margin: 0;
		padding-left: 1.2em;
	}
</style>
