<script lang="ts">
	import { reachOf } from '#lib/formats/reach.ts';
	import { m } from '#lib/messages/messages.js';
	import { appRoot } from '../kit/app-root.ts';

	const address = appRoot();
	const reach = reachOf(address);
</script>

{#if reach !== 'public'}
	<p class="problem" role="alert">
		{reach === 'lan' ? m.reach_lan({ address }) : m.reach_localhost({ address })}
	</p>
{/if}
