<script lang="ts">
	import type { Condition } from '#lib/rules/fight.ts';
	import { describeCondition } from '#lib/words/conditions.ts';

	const { conditions = [], round }: { conditions?: readonly Condition[]; round: number } = $props();
</script>

{#each conditions as condition (condition.name)}
	<span class="condition">{describeCondition(condition, round)}</span>
{/each}
