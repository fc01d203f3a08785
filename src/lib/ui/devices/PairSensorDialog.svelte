<script lang="ts">
	import { onDestroy, untrack } from 'svelte';
	import type { Hardware } from '#lib/game/hardware.ts';
	import { m } from '#lib/messages/messages.js';
	import type { Member } from '#lib/party/party.ts';
	import { describeBluetoothProblem } from '#lib/words/bluetooth-problems.ts';
	import { named } from '#lib/words/camera.ts';
	import { isolate } from '#lib/words/isolate.ts';
	import Dialog from '../kit/Dialog.svelte';
	import InstallDialog from './InstallDialog.svelte';
	import Instruction from './Instruction.svelte';
	import PairingPicture from './PairingPicture.svelte';
	import type { Round } from './round.ts';
	import RoundFooter from './RoundFooter.svelte';
	import { SensorPairing } from './sensor-pairing.svelte.ts';

	interface Props {
		hardware: Hardware;
		member: Member;
		round?: Round;
		onclose: () => void;
	}

	const { hardware, member, round, onclose }: Props = $props();

	const pairing = untrack(() => new SensorPairing(hardware.sensors, member.id));
	onDestroy(() => pairing.close());

	let isInstalling = $state(false);
	const { step, sensor, wiggle, moveProblem, linkProblem } = $derived(pairing);
	const wearer = $derived(sensor && hardware.sensors.wearerOf(sensor.link));
	const INSTRUCTIONS = {
		choose: m.pair_choose,
		connecting: m.pair_connecting,
		place: m.pair_place,
		lay: m.pair_lay,
		flip: m.pair_flip,
		'flip-back': m.pair_flip_back,
		done: m.pair_done,
		level: m.pair_level,
		calibrating: m.pair_calibrating
	};
	const MOVE_PROBLEMS = {
		'not-turned-over': m.pair_not_turned_over,
		spun: m.pair_spun,
		askew: m.pair_askew,
		'not-flat': m.pair_not_flat,
		'wrong-gravity': m.pair_wrong_gravity,
		'too-few-samples': m.flips_only_explained
	};

	const problem = $derived.by(() => {
		if (linkProblem && linkProblem !== 'cancelled') return describeBluetoothProblem(linkProblem);
		if (sensor?.status === 'connecting') return m.link_connecting();
		if (sensor?.status === 'lost') return m.pair_link_lost();
		if (sensor?.status === 'forgotten') return m.pair_link_forgotten();
		if (moveProblem) return MOVE_PROBLEMS[moveProblem]();
		return wearer && wearer.id !== member.id
			? m.pair_taken({ name: isolate(named(wearer).name) })
			: undefined;
	});
</script>

<Dialog title={m.pair_sensor_title({ name: isolate(member.name) })} {onclose}>
	{#key step}
		<PairingPicture
			colour={step === 'flip-back' ? 'red' : 'green'}
			showsFlip={step === 'flip' || step === 'flip-back'}
			device="sensor"
		/>{/key}
	<Instruction text={INSTRUCTIONS[step]()} asks={step === 'place' ? 'turn' : 'move'} />
	{#if sensor && step !== 'done'}
		<p class="soft">
			{isolate(sensor.link.name)}: {wiggle.isMoving ? m.card_moving() : m.card_still()}
		</p>
	{/if}
	{#if linkProblem === 'cancelled'}<p class="soft">{m.bluetooth_cancelled()}</p>{/if}
	<p class="problem" role="alert">{problem}</p>
	{#if step === 'choose' || step === 'connecting'}
		{const needsFirmware = $derived(linkProblem === 'needs-firmware')}
		{const disabled = $derived(step === 'connecting')}
		<button class={{ primary: !needsFirmware }} {disabled} onclick={() => pairing.choose()}>
			{m.choose_sensor()}
		</button>
		{#if hardware.devices.loadRadio}
			<button
				class={needsFirmware ? 'primary' : 'quiet'}
				{disabled}
				onclick={() => (isInstalling = true)}
			>
				{m.install_offer()}
			</button>
		{/if}
	{:else if step === 'done' && round?.next !== undefined}
		<button class="primary" onclick={round.goOn}>
			{m.party_next({ name: isolate(round.next) })}
		</button>
	{:else if step === 'done'}
		<button class="primary" onclick={onclose}>{m.done()}</button>
	{:else if sensor?.status === 'forgotten'}
		<button class="primary" onclick={() => hardware.sensors.findAgain()}>{m.reconnect()}</button>
	{:else if step === 'place'}
		<button
			class="primary"
			disabled={sensor?.status !== 'up'}
			onclick={() => pairing.confirmPlaced()}
		>
			{m.pair_placed()}
		</button>
		<button class="quiet" onclick={() => pairing.choose()}>{m.choose_other_sensor()}</button>
	{:else if step === 'level'}
		<button
			class="primary"
			disabled={sensor?.status !== 'up'}
			onclick={() => pairing.confirmLevel()}
		>
			{m.pair_is_level()}
		</button>
	{:else if pairing.mayCalibrate}
		<button onclick={() => pairing.beginCalibration()}>{m.pair_calibrate()}</button>
	{/if}
	{#if round}<RoundFooter {round} maySkip={step !== 'done'} />{/if}
</Dialog>

{#if isInstalling}
	<InstallDialog
		{hardware}
		onclose={(deviceId) => {
			isInstalling = false;
			if (deviceId) void pairing.choose(deviceId);
		}}
	/>
{/if}
