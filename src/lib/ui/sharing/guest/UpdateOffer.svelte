<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import Banner from '../../page/Banner.svelte';
	import { updates } from '../../settings/updates.svelte.ts';
</script>

{#if updates.isWaiting}
	<Banner text={m.update_ready()}>
		<button onclick={() => updates.accept()}>{m.update()}</button>
	</Banner>
{/if}
