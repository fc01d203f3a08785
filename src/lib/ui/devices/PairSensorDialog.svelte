<script lang="ts">
	import { onDestroy, untrack } from 'svelte';
	import { m } from '#lib/messages/messages.js';
	import type { Member } from '#lib/party/party.ts';
	import { describeBluetoothProblem } from '#lib/words/bluetooth-problems.ts';
	import Dialog from '../kit/Dialog.svelte';
	import { getGame } from '../state/game.svelte.ts';
	import PairingPicture from './PairingPicture.svelte';
	import { SensorPairing } from './sensor-pairing.svelte.ts';

	const { member, onclose }: { member: Member; onclose: () => void } = $props();
	const game = getGame();
	const pairing = new SensorPairing(
		game.sensors,
		untrack(() => member.id)
	);
	onDestroy(() => pairing.close());

	const { step, sensor, moveProblem } = $derived(pairing);
	const wearer = $derived(sensor && game.sensors.wearerOf(sensor));
	const INSTRUCTIONS = {
		choose: m.pair_choose,
		connecting: m.pair_connecting,
		place: m.pair_place,
		lay: m.pair_lay,
		flip: m.pair_flip,
		'flip-back': m.pair_flip_back,
		done: m.pair_done
	};
	const MOVE_PROBLEMS = {
		'not-turned-over': m.pair_not_turned_over,
		spun: m.pair_spun,
		'not-flat': m.pair_not_flat,
		'too-few-samples': m.flips_only_explained
	};

	const problem = $derived.by(() => {
		if (pairing.linkProblem) return describeBluetoothProblem(pairing.linkProblem);
		if (sensor && sensor.status !== 'up') return m.pair_link_lost();
		if (moveProblem) return MOVE_PROBLEMS[moveProblem]();
		return wearer && wearer.id !== member.id ? m.pair_taken({ name: wearer.name }) : undefined;
	});
</script>

<Dialog title={m.pair_sensor_title({ name: member.name })} {onclose}>
	{#key step}
		<PairingPicture
			colour={step === 'flip-back' ? 'red' : 'green'}
			showsFlip={step === 'flip' || step === 'flip-back'}
			device="sensor"
		/>{/key}
	<p class="instruction" role="status">{INSTRUCTIONS[step]()}</p>
	{#if sensor && step !== 'done'}
		<p class="soft">{sensor.link.name}: {pairing.isMoving ? m.card_moving() : m.card_still()}</p>
	{/if}
	<p class="problem" role="alert">{problem}</p>
	{#if step === 'choose' || step === 'connecting'}
		<button class="primary" disabled={step === 'connecting'} onclick={() => pairing.choose()}>
			{m.choose_sensor()}
		</button>
	{:else if step === 'place'}
		<button class="primary" onclick={() => pairing.confirmPlaced()}>{m.pair_placed()}</button>
		<button class="quiet" onclick={() => pairing.choose()}>{m.choose_other_sensor()}</button>
	{:else if step === 'done'}
		<button class="primary" onclick={onclose}>{m.done()}</button>
	{/if}
</Dialog>

<style>
	p {
		text-align: center;
	}

	.instruction {
		font-size: 1.15rem;
	}
</style>
