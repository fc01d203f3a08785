<script lang="ts">
	import type { Colour } from '#lib/pose.ts';

	const { colour }: { colour: Colour } = $props();
</script>

<!-- Both shapes look the same after a quarter turn, and so from every seat. -->
<svg viewBox="-10 -10 20 20" aria-hidden="true">
	<path d={colour === 'green' ? 'M0-10Q2-2 10 0 2 2 0 10-2 2-10 0-2-2 0-10' : 'M-7-7H7V7H-7z'} />
</svg>

<style>
	svg {
		flex: none;
		width: 1em;
		height: 1em;
		fill: currentColor;
		vertical-align: -0.12em;
	}
</style>
