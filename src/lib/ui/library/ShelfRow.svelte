<script lang="ts">
	import type { Snippet } from 'svelte';
	import { m } from '#lib/messages/messages.js';

	interface Props {
		title: string;
		detail: string;
		onopen: () => void;
		ondelete: () => void;
		children?: Snippet;
	}

	const { title, detail, onopen, ondelete, children }: Props = $props();
</script>

<li class="row" aria-label={title}>
	<button class="quiet grow" aria-haspopup="dialog" onclick={onopen}>
		<span class="name one-line">{title}</span>
		<span class="soft one-line">{detail}</span>
	</button>
	{@render children?.()}
	<button class="quiet soft" onclick={ondelete}>{m.delete_it()}</button>
</li>

<style>
	li {
		gap: 0.2rem;
		padding: 0.3rem;
		border-radius: var(--radius);
		background: var(--raised);
	}

	.grow {
		display: grid;
		justify-content: stretch;
		gap: 0;
		font-weight: 400;
		line-height: 1.3;
		text-align: start;
	}
</style>
