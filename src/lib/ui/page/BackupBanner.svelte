<script lang="ts">
	import BackupButton from './BackupButton.svelte';
	import Banner from './Banner.svelte';

	const { text, isAlarm }: { text: string; isAlarm?: boolean } = $props();
</script>

<Banner {text} {isAlarm}><BackupButton /></Banner>
