<script lang="ts">
	import { m } from '#lib/messages/messages.js';

	let { value = $bindable() }: { value: string } = $props();
	const keys = $derived([
		'7',
		'8',
		'9',
		m.die_letter(),
		'4',
		'5',
		'6',
		'+',
		'1',
		'2',
		'3',
		'−',
		'0'
	]);
</script>

<div data-repeats role="group" aria-label={m.keypad()}>
	{#each keys as key (key)}
		<button type="button" class={{ zero: key === '0' }} onclick={() => (value += key)}>
			{key}
		</button>
	{/each}
	<button type="button" aria-label={m.backspace()} onclick={() => (value = value.slice(0, -1))}>
		←
	</button>
</div>

<style>
	div {
		display: grid;
		grid-template-columns: repeat(4, 1fr);
		gap: 4px;
	}

	button {
		padding: 0;
		border-color: transparent;
		background: var(--well);
		font-size: 1.25rem;
	}

	.zero {
		grid-column: span 3;
	}
</style>
