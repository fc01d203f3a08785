<script lang="ts">
	interface Props {
		label: string;
		multiple?: boolean;
		onpick: (files: File[]) => void;
	}

	const { label, multiple = false, onpick }: Props = $props();
	let input: HTMLInputElement | undefined;

	function pick({ currentTarget }: { currentTarget: HTMLInputElement }): void {
		const files = [...(currentTarget.files ?? [])];
		// Or picking the same file again would be no change.
		currentTarget.value = '';
		if (files.length > 0) onpick(files);
	}
</script>

<button type="button" onclick={() => input?.click()}>{label}</button>
<input bind:this={input} type="file" {multiple} hidden onchange={pick} />
