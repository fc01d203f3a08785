<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import type { Member } from '#lib/party/party.ts';
	import { isolate } from '#lib/words/isolate.ts';
	import DeviceBadge from '../devices/DeviceBadge.svelte';
	import { getCampaign } from '../kit/campaign.ts';
	import Card from '../kit/Card.svelte';
	import Icon from '../kit/Icon.svelte';

	const { member }: { member: Member } = $props();
	const { game } = getCampaign();
	const { lineup, hardware } = game;
	const colour = $derived(lineup.colourOf(member.id));
	let isEditing = $state(false);
</script>

<li class="row" aria-label={member.name}>
	<button
		class="quiet icon"
		aria-label={(colour === 'green' ? m.starts_green : m.starts_red)({
			name: isolate(member.name)
		})}
		disabled={member.sitsOut}
		onclick={() =>
			lineup.flip(
				member.id,
				hardware.sources.colours().some(([hero]) => hero === member.id)
			)}
	>
		<Card {colour} />
	</button>
	<button class="quiet grow" aria-haspopup="dialog" onclick={() => (isEditing = true)}>
		<span class="field grow">
			<span class="name">{member.name}</span>
			{#if member.sheet}
				{#await import('./SheetLine.svelte') then { default: SheetLine }}
					<SheetLine sheet={member.sheet} />
				{/await}
			{/if}
		</span>
		<span class="soft">
			{#if member.sitsOut}{m.sits_out()}{:else}<DeviceBadge {hardware} hero={member.id} />{/if}
		</span>
		<Icon name="more" />
	</button>
	{#if isEditing}
		{#await import('./MemberDialog.svelte') then { default: MemberDialog }}
			<MemberDialog {member} onclose={() => (isEditing = false)} />
		{/await}
	{/if}
</li>

<style>
	li {
		--card-size: 38px;
		gap: 0;
		padding: 0.1rem 0.2rem;
		border-radius: var(--radius);
		background: var(--raised);
	}

	.name {
		font-size: 1.15rem;
	}

	.field {
		text-align: start;
	}

	.soft {
		flex: none;
		font-weight: 400;
	}
</style>
