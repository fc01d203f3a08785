<script lang="ts">
	import { cardOf } from '#lib/cards/cards.ts';
	import { m } from '#lib/messages/messages.js';
	import { updateMember, type Member } from '#lib/party/party.ts';
	import { describeBluetoothProblem } from '#lib/words/bluetooth-problems.ts';
	import Icon from '../kit/Icon.svelte';
	import { getGame } from '../state/game.svelte.ts';
	import DeviceBadge from './DeviceBadge.svelte';
	import PairSensorDialog from './PairSensorDialog.svelte';

	const { member }: { member: Member } = $props();
	const game = getGame();
	const { bluetoothProblem } = game.devices;
	let isPairing = $state(false);
	let problem = $state<string>();
	const isBlind = $derived(game.live && cardOf(game.live.cards, member.id).blind);

	async function reconnect(): Promise<void> {
		const chosen = await game.sensors.choose();
		problem = chosen.ok ? undefined : describeBluetoothProblem(chosen.problem);
		if (!chosen.ok || !member.sensor) return;
		if (!game.sensors.wearerOf(chosen.value)) {
			const sensor = { ...member.sensor, deviceId: chosen.value.link.id };
			game.changeParty(updateMember(game.party, member.id, { sensor }));
		}
		game.sensors.giveBack(chosen.value);
	}
</script>

{#if bluetoothProblem}
	<p class="soft">{describeBluetoothProblem(bluetoothProblem)}</p>
{:else if member.sensor}
	<p class="soft">{member.sensor.deviceName} <DeviceBadge hero={member.id} {isBlind} /></p>
	{#if isBlind}<p class="soft">{m.flips_only_explained()}</p>{/if}
	<div class="row wrap">
		{#if game.sensors.of(member)?.status !== 'up'}
			<button class="primary" onclick={reconnect}>{m.reconnect()}</button>
		{:else if game.live && !isBlind}
			<button onclick={() => game.live?.say({ do: 'straight', hero: member.id })}>
				{m.this_straight()}
			</button>
		{/if}
		<button onclick={() => (isPairing = true)}>{m.swap_sensor()}</button>
		<button class="quiet" onclick={() => game.sensors.unpair(member.id)}>
			{m.remove_sensor()}
		</button>
	</div>
	<p class="problem" role="alert">{problem}</p>
{:else}
	<button onclick={() => (isPairing = true)}><Icon name="sensor" />{m.add_sensor()}</button>
{/if}

{#if isPairing}
	<PairSensorDialog {member} onclose={() => (isPairing = false)} />
{/if}
