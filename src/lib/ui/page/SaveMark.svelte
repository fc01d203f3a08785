<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import { getCampaign } from '../kit/campaign.ts';

	const { tab } = getCampaign();
</script>

{#if !tab.problem}
	<small>{tab.saveState === 'saved' ? m.saved() : m.saving()}</small>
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
