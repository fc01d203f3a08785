<!-- Brings more enemies into a running fight: typed ones, or a prepared encounter. -->
<script lang="ts">
	import type { Hardware } from '#lib/game/hardware.ts';
	import type { Say } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import type { Encounter } from '#lib/party/party.ts';
	import { waveEvents } from '#lib/party/waves.ts';
	import type { Fight } from '#lib/rules/fight.ts';
	import { getCampaign } from '../kit/campaign.ts';
	import AddEnemiesDialog from './AddEnemiesDialog.svelte';
	import EncounterPicker from './EncounterPicker.svelte';
	import { sendWave } from './send-wave.ts';

	interface Props {
		hardware: Hardware;
		fight: Fight;
		say: Say;
		onclose: () => void;
	}

	const { hardware, fight, say, onclose }: Props = $props();
	const campaign = getCampaign();
	/** A virtual table and a co-GM's have hardware of their own, and leave this campaign alone. */
	const isOwn = $derived(hardware === campaign.game.hardware);
	let problem = $state<string>();

	function pick(encounter: Encounter): void {
		problem = sendWave(campaign, encounter);
		if (!problem) onclose();
	}
</script>

<AddEnemiesDialog
	present={fight.enemies.length}
	keeps={isOwn}
	onadd={(enemies) => say({ do: 'all', events: waveEvents(fight, { enemies }) })}
	{onclose}
>
	{#if isOwn && campaign.encounters.all.length > 0}
		<details>
			<summary>{m.add_prepared()}</summary>
			<EncounterPicker onpick={pick} />
			<p class="problem" role="alert">{problem}</p>
		</details>
	{/if}
</AddEnemiesDialog>
