<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import Icon from './Icon.svelte';
	import type { Notices } from './notices.svelte.ts';

	const { notices }: { notices: Notices } = $props();
</script>

<div class="toast-place" role="status">
	{#if notices.current}
		{const { text, action } = $derived(notices.current)}
		<div class="toast row">
			<p class="grow">{text}</p>
			{#if action}
				<button
					class="primary"
					onclick={() => {
						const { run } = action;
						notices.dismiss();
						run();
					}}
				>
					{action.label}
				</button>
			{/if}
			<button class="quiet icon" aria-label={m.dismiss()} onclick={() => notices.dismiss()}>
				<Icon name="close" />
			</button>
		</div>
	{/if}
</div>

<style>
	/* At the top, where it covers no hero's buttons. */
	.toast-place {
		position: fixed;
		inset: 0.3rem 0.4rem auto;
		z-index: 10;
		display: grid;
		justify-content: center;
		pointer-events: none;
	}

	.toast {
		max-width: 36rem;
		padding: 0.25rem 0.25rem 0.25rem 0.9rem;
		border: 1px solid var(--gold);
		border-radius: var(--radius);
		background: var(--lit);
		box-shadow: 0 4px 24px #0007;
		pointer-events: auto;
	}
</style>
