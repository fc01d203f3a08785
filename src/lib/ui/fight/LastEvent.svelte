<script lang="ts">
	import type { FightView } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import { remindersOf } from '#lib/rules/reminders.ts';
	import { fightAt, lastStepOf } from '#lib/table/history.ts';
	import { describeStep } from '#lib/words/events.ts';
	import { describeReminder } from '#lib/words/games.ts';

	const { view }: { view: FightView } = $props();
	const { fight, log } = $derived(view);
	const events = $derived(lastStepOf(log)?.events);
	const before = $derived(fightAt(log, Math.max(0, log.position - 1)));
	const reminders = $derived(events ? remindersOf(before, events, fight) : []);
</script>

<div class="grow">
	<p class="problem" role="status">{reminders.map(describeReminder).join(' ')}</p>
	<p role="log" aria-label={m.last_event()}>
		{events ? describeStep(before, events) : m.fight_begins()}
	</p>
</div>
