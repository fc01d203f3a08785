<script lang="ts">
	import type { Snippet } from 'svelte';
	import { resolve } from '$app/paths';
	import { m } from '#lib/messages/messages.js';
	import Icon from '../kit/Icon.svelte';

	const { title, children }: { title: string; children: Snippet } = $props();
</script>

<svelte:head><title>{title} · Greenside</title></svelte:head>

<main class="stack">
	<div class="row">
		<a class="button quiet icon" href={resolve('/')} aria-label={m.back_to_table()}>
			<Icon name="back" />
		</a>
		<h1 class="grow">{title}</h1>
	</div>
	{@render children()}
</main>

<style>
	main {
		gap: 1.4rem;
		max-width: 48rem;
		margin-inline: auto;
		padding: 0.6rem 1rem 3rem;
	}

	h1 {
		font-size: 1.6rem;
	}
</style>
