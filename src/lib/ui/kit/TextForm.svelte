<script lang="ts">
	interface Props {
		label: string;
		button: string;
		value?: string;
		placeholder?: string;
		/** Returns what is wrong with the text, if anything. */
		onsubmit: (text: string) => string | undefined;
	}

	let { label, button, value = $bindable(''), placeholder, onsubmit }: Props = $props();
	const id = $props.id();
	let problem = $state<string>();

	export function focus(): void {
		document.getElementById(id)?.focus();
	}

	/** Returns whether the text was accepted. */
	export function submit(): boolean {
		problem = onsubmit(value);
		return problem === undefined;
	}
</script>

<form
	class="field"
	onsubmit={(event) => {
		event.preventDefault();
		submit();
	}}
>
	<label class="soft" for={id}>{label}</label>
	<div class="row">
		<input
			{id}
			class="grow"
			bind:value
			{placeholder}
			autocomplete="off"
			aria-invalid={problem !== undefined}
			aria-describedby="{id}-problem"
			oninput={() => (problem = undefined)}
		/>
		<button>{button}</button>
	</div>
	<p id="{id}-problem" class="problem" role="alert">{problem}</p>
</form>
