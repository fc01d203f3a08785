<script lang="ts">
	import { MAX_LONG_NOTE } from '#lib/party/party.ts';

	interface Props {
		label: string;
		note: string | undefined;
		onchange: (note: string | undefined) => void;
	}

	const { label, note, onchange }: Props = $props();
</script>

<label class="field">
	<span class="soft">{label}</span>
	<textarea
		rows="3"
		maxlength={MAX_LONG_NOTE}
		defaultValue={note ?? ''}
		oninput={({ currentTarget }) => onchange(currentTarget.value.trim() || undefined)}></textarea>
</label>

<style>
	textarea {
		min-height: 5rem;
		max-height: 40dvh;
		field-sizing: content;
	}
</style>
