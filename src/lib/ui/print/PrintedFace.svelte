<script lang="ts">
	import { makeCardUrl } from '#lib/formats/tag-url.ts';
	import { m } from '#lib/messages/messages.js';
	import { findCard } from '#lib/party/tags.ts';
	import { nameOwner } from '#lib/words/owners.ts';
	import { appRoot } from '../kit/app-root.ts';
	import { getCampaign } from '../kit/campaign.ts';
	import CardFace from '../kit/CardFace.svelte';
	import Icon from '../kit/Icon.svelte';
	import QrCode from '../kit/QrCode.svelte';
	import type { Extras, Face } from './deck.ts';

	const { face, extras }: { face: Face; extras: Extras } = $props();
	const { game } = getCampaign();
	const { owner, side } = $derived(face);
	const name = $derived(nameOwner(game.party, owner));
	const card = $derived(findCard(game.party.tagCards, owner));
	const turnsRound = $derived(owner.kind === 'next-round');
</script>

<div class={['printed', side, { 'has-foot': extras.tagMarks || extras.qrCodes }]}>
	{#if side === 'any'}
		<div class="gm">
			<span class="symbol"><Icon name={turnsRound ? 'redo' : 'check'} /></span>
			{turnsRound ? m.next_round() : m.enemies_done()}
		</div>
	{:else}
		<CardFace colour={side} />
	{/if}
	<p class="name" style:--letters={side === 'any' ? 1 : name.length}>
		{side === 'any' ? m.print_gm() : name}
	</p>
	{#if extras.sensorMarks && side === 'red'}
		<p class="mark sensor">{m.sensor()}</p>
	{/if}
	{#if extras.qrCodes && card}
		<div class="code">
			<QrCode text={makeCardUrl(appRoot(), { card, side })} label={m.print_qr_of({ name })} />
		</div>
	{/if}
	{#if extras.tagMarks}<p class="mark tag"><Icon name="tag" />NFC</p>{/if}
</div>

<style>
	.printed {
		position: relative;
		height: 100%;
		font-size: 3mm;

		> * {
			position: absolute;
		}

		&.has-foot > :global(:first-child) {
			padding-bottom: 14mm;
		}
	}

	.green {
		color: var(--on-green);
	}

	.red {
		color: var(--on-red);
	}

	.gm {
		inset: 0;
		display: grid;
		place-content: center;
		padding-inline: 4mm;
		border: 1.5mm solid #c99a2e;
		border-radius: 10% / 7%;
		font-size: 6.5mm;
		font-weight: 800;
		line-height: 1.1;
		text-align: center;
		text-transform: uppercase;
	}

	.symbol {
		font-size: 20mm;
	}

	.name {
		inset: 2mm 4mm auto;
		display: grid;
		place-content: center;
		height: 12mm;
		font-size: clamp(3.6mm, 85mm / var(--letters), 9mm);
		line-height: 1;
		text-align: center;
		overflow-wrap: anywhere;
	}

	.mark {
		display: flex;
		justify-content: center;
		aspect-ratio: 1;
		border: 0.3mm dashed;
		border-radius: 50%;
		font-weight: 600;
	}

	/* Around the red square, which the sensor then covers. */
	.sensor {
		top: calc(50% - 6.5mm);
		left: 50%;
		align-items: end;
		width: 34mm;
		padding-bottom: 1.8mm;
		translate: -50% -50%;

		.has-foot & {
			margin-top: -7mm;
		}
	}

	/* As large as the common 25 mm sticker. */
	.tag {
		right: 3mm;
		bottom: 3mm;
		align-items: center;
		width: 25mm;
		font-size: 4mm;
	}

	.code {
		bottom: 3.5mm;
		left: 3.5mm;
		width: 24mm;
	}
</style>
