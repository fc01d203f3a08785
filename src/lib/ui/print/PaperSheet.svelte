<script lang="ts">
	import type { Snippet } from 'svelte';
	import { type Paper, PAPERS } from './sheets.ts';

	const PX_PER_MM = 96 / 25.4;

	const { paper, children }: { paper: Paper; children: Snippet } = $props();
	const { width, height } = $derived(PAPERS[paper]);
	let roomPx = $state(0);
</script>

<!-- One page at its true size; on screen it shrinks to fit. -->
<div class="room" bind:clientWidth={roomPx}>
	<div
		class="sheet"
		style:--width="{width}mm"
		style:--height="{height}mm"
		style:--fit={roomPx / (width * PX_PER_MM) || undefined}
	>
		{@render children()}
	</div>
</div>

<style>
	.room + :global(.room) {
		break-before: page;
	}

	.sheet {
		position: relative;
		width: var(--width);
		/* A sheet that is a rounding error too tall spills onto a blank page. */
		height: calc(var(--height) - 1mm);
		overflow: hidden;
		background: #fff;
		color: #000;
		color-scheme: light;
		print-color-adjust: exact;

		@media screen {
			box-shadow: 0 1px 12px #0005;
			zoom: var(--fit, 0.3);
		}
	}
</style>
