<script lang="ts">
	import { cardOf } from '#lib/cards/cards.ts';
	import { m } from '#lib/messages/messages.js';
	import { findMember } from '#lib/party/party.ts';
	import { findCard, hasTags } from '#lib/party/tags.ts';
	import Icon from '../kit/Icon.svelte';
	import { getGame } from '../state/game.svelte.ts';

	const { hero }: { hero: string } = $props();
	const game = getGame();
	const member = $derived(findMember(game.party, hero));
	const sensor = $derived(game.sensors.of(member));
	const card = $derived(game.live && cardOf(game.live.cards, hero));
	const isTooSlow = $derived(card?.blind && !sensor?.link.driver.isTiltOnly);
</script>

{#if member?.sensor && game.isActive}
	<span class={{ problem: sensor?.status !== 'up' || sensor.isBatteryLow || isTooSlow }}>
		<Icon name="sensor" /><span class="unseen">{m.sensor()}</span>
		{#if !sensor}
			{m.link_none()}
		{:else if sensor.status !== 'up'}
			{sensor.status === 'lost' ? m.link_lost() : m.link_connecting()}
		{:else if isTooSlow}
			{m.link_flips_only()}
		{:else}
			{sensor.battery === undefined
				? m.link_up()
				: m.battery({ percent: Math.round(sensor.battery) })}
		{/if}
	</span>
{:else if card?.input !== undefined && game.isActive}
	<!-- Another device of a shared table follows this card. -->
	<span class={{ problem: card.linkLost }}>
		<Icon name="sensor" /><span class="unseen">{m.sensor()}</span>
		{card.linkLost ? m.link_lost() : m.link_up()}
	</span>
{/if}
{#if hasTags(findCard(game.party.tagCards, { kind: 'hero', id: hero }))}
	<span><Icon name="tag" />NFC</span>
{/if}
