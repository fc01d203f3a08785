<script lang="ts">
	import { version as build } from '$app/env';
	import { m } from '#lib/messages/messages.js';
	import Choice from '../kit/Choice.svelte';
	import Dialog from '../kit/Dialog.svelte';
	import { settings } from '../kit/settings.svelte.ts';
	import BrokerSettings from './BrokerSettings.svelte';
	import { updates } from './updates.svelte.ts';

	const { onclose }: { onclose: () => void } = $props();
	const SWITCHES = [
		['keepAwake', m.setting_keep_awake],
		['scanSound', m.setting_scan_sound],
		['chime', m.setting_chime],
		['vibration', m.setting_vibration],
		['speech', m.setting_speech],
		['shortcuts', m.setting_shortcuts]
	] as const;
</script>

<Dialog title={m.settings()} {onclose}>
	<Choice
		legend={m.language()}
		options={[
			{ value: 'auto', label: m.as_the_browser() },
			{ value: 'en', label: 'English' },
			{ value: 'cs', label: 'Čeština' }
		]}
		value={settings.values.language}
		onchange={(language) => settings.change({ language })}
	/>
	<Choice
		legend={m.theme()}
		options={[
			{ value: 'auto', label: m.as_the_browser() },
			{ value: 'dark', label: m.theme_dark() },
			{ value: 'light', label: m.theme_light() }
		]}
		value={settings.values.theme}
		onchange={(theme) => settings.change({ theme })}
	/>
	<div>
		{#each SWITCHES as [name, label] (name)}
			<label class="check">
				<input
					type="checkbox"
					checked={settings.values[name]}
					onchange={({ currentTarget }) => settings.change({ [name]: currentTarget.checked })}
				/>
				{label()}
			</label>
		{/each}
	</div>
	<BrokerSettings />
	<p class="soft">
		{m.version({ version: build })}
		{updates.worksOffline ? m.works_offline() : m.not_offline()}
		{updates.isWaiting ? m.update_after_fight() : ''}
	</p>
</Dialog>
