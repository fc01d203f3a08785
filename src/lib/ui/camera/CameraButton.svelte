<script lang="ts">
	import type { ComponentProps } from 'svelte';
	import { m } from '#lib/messages/messages.js';
	import Icon from '../kit/Icon.svelte';
	import type Dialog from './CameraDialog.svelte';

	const { hardware, onfight }: Omit<ComponentProps<typeof Dialog>, 'onclose'> = $props();
	let isOpen = $state(false);
</script>

{#if hardware.devices.camera}
	<button onclick={() => (isOpen = true)}>
		<Icon name="camera" />{hardware.camera?.isFollowing ? m.camera_is_on() : m.camera_use()}
	</button>
{/if}
{#if isOpen}
	{#await import('./CameraDialog.svelte') then { default: CameraDialog }}
		<CameraDialog {hardware} {onfight} onclose={() => (isOpen = false)} />
	{/await}
{/if}
