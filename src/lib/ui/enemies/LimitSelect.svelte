<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import type { ActionLimit } from '#lib/rules/fight.ts';

	interface Props {
		action: string;
		limit: ActionLimit | undefined;
		onchange: (limit: ActionLimit | undefined) => void;
	}

	const { action, limit, onchange }: Props = $props();
</script>

<label class="row">
	<span class="grow">{action || m.enemy_acts()}</span>
	<select bind:value={() => limit ?? '', (value) => onchange(value || undefined)}>
		<option value="">{m.limit_none()}</option>
		<option value="recharge">{m.limit_recharge()}</option>
		<option value="once">{m.limit_once()}</option>
	</select>
</label>
