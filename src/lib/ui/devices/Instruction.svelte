<script lang="ts">
	const { text }: { text: string } = $props();
</script>

<p role="status">{text}</p>

<style>
	p {
		font-size: 1.15rem;
		text-align: center;

		~ :global(p) {
			text-align: center;
		}
	}
</style>
