<script lang="ts">
	import type { Snippet } from 'svelte';
	import { goto } from '$app/navigation';
	import { resolve } from '$app/paths';
	import { m } from '#lib/messages/messages.js';
	import { deviceCode } from '#lib/sharing/keys.ts';
	import type { Visit } from '#lib/sharing/visit.ts';
	import { describeSetback, describeStatus } from '#lib/words/sharing.ts';
	import Dialog from '../../kit/Dialog.svelte';
	import Icon from '../../kit/Icon.svelte';
	import { visits } from './visits.svelte.ts';

	interface Props {
		visit: Visit;
		/** More entries for its dialog. */
		options?: Snippet<[close: () => void]>;
		/** For a screen with no room to spare: it shows only to warn, over whatever is at the top. */
		isOverlay?: boolean;
	}

	const { visit, options, isOverlay = false }: Props = $props();
	const { status, seat } = $derived(visit);
	let dialog = $state<'options' | 'settings'>();
	const close = (): void => (dialog = undefined);

	const trouble = $derived.by(() => {
		if (visit.isLate) return status === 'host-away' ? m.guest_late_host_away() : m.guest_late();
		return status === 'live' || status === 'connecting' ? undefined : describeStatus(status);
	});
	// A setback can wait, and a view that is out of date cannot.
	const warning = $derived(trouble ?? (visit.setback && describeSetback(visit.setback)));

	export function openOptions(): void {
		dialog = 'options';
	}

	function standUp(): void {
		close();
		visit.standUp();
	}

	async function leave(): Promise<void> {
		visits.leave();
		await goto(resolve('/'));
	}
</script>

<!-- Its height is fixed, so that no button moves under a finger. -->
<div class={['row', 'bar', { warning, overlay: isOverlay, unseen: isOverlay && !warning }]}>
	<p class="grow" role="status" aria-label={m.guest_connection()}>
		{warning ?? describeStatus(status)}
	</p>
	{#if visit.setback && !trouble}
		<button
			class="quiet icon"
			aria-label={m.dismiss()}
			onclick={() => visit.showSetback(undefined)}
		>
			<Icon name="close" />
		</button>
	{:else if warning ?? !isOverlay}
		<button class="quiet" onclick={openOptions}>{m.guest_options()}</button>
	{/if}
</div>

{#if dialog === 'options'}
	<Dialog title={m.guest_options()} onclose={close}>
		{@render options?.(close)}
		<div class="pairs">
			{#if visit.watches || (seat?.hero ?? seat?.coGm)}
				<button onclick={standUp}>{m.guest_choose_again()}</button>
			{/if}
			<button onclick={() => (dialog = 'settings')}>{m.settings()}</button>
			<button onclick={leave}>{m.guest_leave()}</button>
		</div>
		<p class="soft">{m.guest_code({ code: deviceCode(visit.guest.id) })}</p>
	</Dialog>
{:else if dialog === 'settings'}
	{#await import('../../settings/SettingsDialog.svelte') then { default: SettingsDialog }}
		<SettingsDialog onclose={close} />
	{/await}
{/if}

<style>
	.bar {
		flex: none;
		gap: 0;
		height: 3rem;
		padding-inline: 0.75rem 0.2rem;
		background: var(--raised);
		color: var(--soft-ink);
		font-size: clamp(0.82rem, 1.6vw, 1.3rem);
		line-height: 1.12;
	}

	.overlay.warning {
		position: absolute;
		inset: 0 0 auto;
		z-index: 2;
	}

	.warning {
		background: var(--warning);
		color: var(--page);
		font-weight: 600;
	}
</style>
