<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import type { Mode } from '#lib/rules/fight.ts';
	import Choice from './Choice.svelte';

	const { mode, onchange }: { mode: Mode; onchange: (mode: Mode) => void } = $props();
</script>

<Choice
	legend={m.mode_legend()}
	options={[
		{ value: 'sequential', label: m.mode_sequential(), detail: m.mode_sequential_games() },
		{ value: 'conflict', label: m.mode_conflict(), detail: m.mode_conflict_games() }
	]}
	value={mode}
	{onchange}
/>
