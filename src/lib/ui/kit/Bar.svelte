<script lang="ts">
	const { value, max, isLow = false }: { value: number; max: number; isLow?: boolean } = $props();
</script>

<span class={{ low: isLow }} style:--share="{(100 * value) / (max || 1)}%" aria-hidden="true"
></span>

<style>
	span {
		display: block;
		width: 100%;
		height: 0.35em;
		border-radius: 1em;
		background: linear-gradient(90deg, currentColor var(--share), var(--line) 0);
		color: var(--soft-ink);
	}

	.low {
		color: var(--warning);
	}
</style>
