<script lang="ts">
	import { clamp } from '#lib/clamp.ts';

	const { name }: { name: string } = $props();
	/** Up to this many letters take the full size. Longer names shrink, and the longest also wrap. */
	const SHORT = 9;
	const LONG = 13;
</script>

<span
	class={['name', name.length < LONG ? 'one-line' : 'two-lines']}
	style:--shrink={SHORT / clamp(name.length, SHORT, LONG)}
>
	{name}
</span>

<style>
	span {
		color: var(--ink);
		font-size: calc(var(--name-size, 1em) * var(--shrink));
	}

	.two-lines {
		display: -webkit-box;
		overflow: hidden;
		line-height: 1.15;
		-webkit-box-orient: vertical;
		-webkit-line-clamp: 2;
		line-clamp: 2;
	}
</style>
