<script lang="ts">
	import type { Snippet } from 'svelte';

	interface Props {
		text: string;
		isAlarm?: boolean;
		/** Its button. */
		children: Snippet;
	}

	const { text, isAlarm = false, children }: Props = $props();
</script>

<div class={['row', 'banner', { alarm: isAlarm }]} role={isAlarm ? 'alert' : 'status'}>
	<p class="grow">{text}</p>
	{@render children()}
</div>

<style>
	.banner {
		flex: none;
		padding: 0.3rem 0.4rem 0.3rem 0.8rem;
		border: 1px solid var(--gold);
		border-radius: var(--radius);
		background: var(--lit);
		font-size: 0.88rem;
		line-height: 1.2;
	}

	.alarm {
		border-color: var(--warning);
	}

	.banner :global(button) {
		max-width: 8rem;
	}
</style>
