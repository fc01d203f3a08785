<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import type { Member } from '#lib/party/party.ts';
	import DeviceBadge from '../devices/DeviceBadge.svelte';
	import Card from '../kit/Card.svelte';
	import Icon from '../kit/Icon.svelte';
	import { getGame } from '../state/game.svelte.ts';

	const { member }: { member: Member } = $props();
	const { lineup } = getGame();
	const colour = $derived(lineup.colourOf(member));
	let isEditing = $state(false);
</script>

<li class="row" aria-label={member.name}>
	<button
		class="quiet icon"
		aria-label={(colour === 'green' ? m.starts_green : m.starts_red)({ name: member.name })}
		disabled={member.sitsOut}
		onclick={() => lineup.flip(member)}
	>
		<Card {colour} />
	</button>
	<button class="quiet grow" aria-haspopup="dialog" onclick={() => (isEditing = true)}>
		<span class="name grow one-line">{member.name}</span>
		<span class="soft">
			{#if member.sitsOut}{m.sits_out()}{:else}<DeviceBadge hero={member.id} />{/if}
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
		text-align: start;
	}

	.soft {
		flex: none;
		font-weight: 400;
	}
</style>
