<script lang="ts">
	import JoinPage from '#lib/ui/sharing/JoinPage.svelte';
</script>

<JoinPage />
