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

<!-- Between fights it is empty. A view that may be out of date is not shown. -->
<main class="overlay-page">
	{#if trouble}
		<p role="status">{trouble}</p>
	{:else if view && status === 'live'}
		<TurnStrip {view} />
	{/if}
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

	p {
		width: fit-content;
		padding: 0.2rem 0.7rem;
		border-radius: var(--radius);
		background: var(--page);
		color: var(--soft-ink);
		font-size: 0.85rem;
	}
</style>
