<script lang="ts">
	import ScanSound from '../devices/ScanSound.svelte';
	import Toast from '../kit/Toast.svelte';
	import { getGame } from '../state/game.svelte.ts';

	const { notices, tags } = getGame();
</script>

<Toast {notices} />
<ScanSound />
{#if tags.stranger}
	{#await import('../devices/StrangerDialog.svelte') then { default: StrangerDialog }}
		<StrangerDialog serial={tags.stranger} onclose={() => (tags.stranger = undefined)} />
	{/await}
{/if}
