<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import type { Fighter } from '#lib/rules/fight.ts';
	import { describeCondition } from '#lib/words/conditions.ts';

	const { fighter, round }: { fighter: Fighter; round: number } = $props();
	const { meter, conditions = [] } = $derived(fighter);
	const marks = $derived([
		...(meter ? [(meter.kind === 'hp' ? m.mark_hp : m.mark_clock)(meter)] : []),
		...conditions.map((condition) => describeCondition(condition, round))
	]);
</script>

{marks.join(' · ')}
