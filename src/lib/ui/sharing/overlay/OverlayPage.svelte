<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { describeLinkProblem, describeStatus } from '#lib/words/sharing.ts';
	import { readLink } from '../../settings/brokers.ts';
	import TurnStrip from './TurnStrip.svelte';
	import { Watcher } from './watcher.svelte.ts';

	let fragment = $state(location.hash);
	const link = $derived(readLink(fragment));
	const watcher = new Watcher();
	const { status, view } = $derived(watcher);
	const trouble = $derived.by(() => {
		if (!link.ok) return fragment ? describeLinkProblem(link.problem) : m.overlay_no_link();
		return status === 'live' || status === 'connecting' ? undefined : describeStatus(status);
	});

	$effect(() => (link.ok ? watcher.follow(link.value) : undefined));
</script>

<svelte:head><title>{m.overlay_title()} · Greenside</title></svelte:head>
<svelte:window onhashchange={() => (fragment = location.hash)} />

<!-- Between fights it is empty. -->
<main class="overlay-page">
	{#if view && link.ok}<TurnStrip {view} />{/if}
	<div role="status">
		{#if trouble}<svelte:element this={view ? 'p' : 'h1'} class="trouble">
				{trouble}
			</svelte:element>{/if}
	</div>
</main>

<style>
	/* A frame is transparent only if its colour scheme is that of the page around it. */
	:global(:root:has(.overlay-page)) {
		color-scheme: light !important;

		:global(body) {
			background: none;
		}
	}

	main {
		padding: 0.3rem;
	}

	.trouble {
		width: fit-content;
		margin-top: 0.25rem;
		padding: 0.2rem 0.7rem;
		border-radius: var(--radius);
		background: var(--page);
		color: var(--warning);
		font-size: 1rem;
	}
</style>
