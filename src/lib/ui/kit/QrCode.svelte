<script lang="ts">
	import { encode } from 'uqr';

	/** Modules of white around the code, as the standard asks. */
	const QUIET_ZONE = 4;

	const { text, label }: { text: string; label: string } = $props();
	const { data, size } = $derived(encode(text, { ecc: 'M', border: QUIET_ZONE }));
	const path = $derived(
		data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('')
	);
</script>

<!-- As wide as its parent. Black on white in either theme, since many readers take nothing else. -->
<svg viewBox="0 0 {size} {size}" role="img" aria-label={label} shape-rendering="crispEdges">
	<rect width={size} height={size} fill="#fff" />
	<path d={path} fill="#000" />
</svg>

<style>
	svg {
		display: block;
		width: 100%;
		forced-color-adjust: none;
	}
</style>
