<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { getApp } from '../state/app.svelte.ts';

	const app = getApp();
</script>

{#if app.saveState === 'saved' || app.saveState === 'saving'}
	<small>{app.saveState === 'saved' ? m.saved() : m.saving()}</small>
{:else}
	<small class="problem">{m.not_saved()}</small>
{/if}

<style>
	small {
		flex: none;
		min-width: 4.5em;
		text-align: end;

		&:not(.problem) {
			color: var(--soft-ink);
		}
	}
</style>
