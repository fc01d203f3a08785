<script lang="ts">
	import { afterNavigate } from '$app/navigation';
	import { m } from '#lib/messages/messages.js';
	import Page from '../../page/Page.svelte';
	import { visits } from './visits.svelte.ts';
	import VisitScreen from './VisitScreen.svelte';

	const enter = (): void => void visits.enter(location.hash);
	enter();
	afterNavigate(enter);
</script>

<!-- A browser that reuses this tab for a new link changes only the fragment. -->
<svelte:window onhashchange={enter} />

{#if visits.current && !visits.linkProblem}
	{#key visits.current}<VisitScreen visit={visits.current} />{/key}
{:else}
	<Page title={m.join_title()}>
		{#if visits.linkProblem}
			<p class="problem" role="alert">
				{visits.linkProblem === 'damaged' ? m.join_damaged() : m.join_newer()}
			</p>
		{:else}
			<p>{m.join_no_link()}</p>
		{/if}
	</Page>
{/if}
