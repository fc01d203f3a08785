<script lang="ts">
	import type { Fighter } from '#lib/rules/fight.ts';
	import { describeCondition } from '#lib/words/conditions.ts';
	import { describeMeter } from '#lib/words/meters.ts';

	const { fighter, round }: { fighter: Fighter; round: number } = $props();
	const { meter, conditions = [] } = $derived(fighter);
	const marks = $derived([
		...(meter ? [describeMeter(meter)] : []),
		...conditions.map((condition) => describeCondition(condition, round))
	]);
</script>

{marks.join(' · ')}
