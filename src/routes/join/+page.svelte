<script lang="ts">
	import JoinPage from '#lib/ui/sharing/guest/JoinPage.svelte';
</script>

<JoinPage />
