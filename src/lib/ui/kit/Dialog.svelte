<script lang="ts">
	import { getContext, type Snippet } from 'svelte';
	import { m } from '#lib/messages/messages.js';
	import { closeOnBack } from './back.svelte.ts';
	import { SHOW_DIALOG, type ShowDialog } from './dialog-host.ts';
	import Icon from './Icon.svelte';

	interface Props {
		title: string;
		onclose: () => void;
		children: Snippet;
		/** Stays in view while the rest scrolls. */
		foot?: Snippet;
	}

	const { title, onclose, children, foot }: Props = $props();
	const titleId = $props.id();
	const showInHost = getContext<ShowDialog | undefined>(SHOW_DIALOG);

	function show(dialog: HTMLDialogElement): () => void {
		const opener = document.activeElement;
		const leaveHost = showInHost?.(dialog);
		if (!leaveHost) dialog.showModal();
		const forget = closeOnBack(() => {
			// A field that is kept as it is left has to be left first.
			if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
			onclose();
		});
		return () => {
			forget();
			leaveHost?.();
			// The browser returns the focus only from a dialog that is closed, not from one that is removed.
			queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
		};
	}
</script>

<dialog {@attach show} {onclose} closedby="any" aria-labelledby={titleId}>
	<div class="row head">
		<h2 id={titleId} class="grow">{title}</h2>
		<button class="quiet icon" aria-label={m.close()} onclick={onclose}>
			<Icon name="close" />
		</button>
	</div>
	<div class="stack body">{@render children()}</div>
	{#if foot}<div class="foot">{@render foot()}</div>{/if}
</dialog>

<style>
	dialog {
		width: min(34rem, 100vw);
		max-width: none;
		max-height: 92dvh;
		padding: 0;
		border: 1px solid var(--line);
		border-radius: 18px;
		background: var(--raised);
		color: inherit;
		overscroll-behavior: contain;
		scroll-padding-block: 4.5rem;

		&::backdrop {
			background: #000a;
		}

		@media (width < 34rem) {
			margin-bottom: 0;
			border-radius: 18px 18px 0 0;
		}
	}

	.head {
		position: sticky;
		/* At 0, rounding lets a sliver of the text show above it. */
		top: -1px;
		z-index: 1;
		padding: 0.5rem 0.5rem 0.3rem 1rem;
		background: inherit;
	}

	h2 {
		font-size: var(--text-xl);
	}

	.body {
		gap: 1rem;
		padding: 0.3rem 1rem max(1rem, env(safe-area-inset-bottom));
		background: inherit;

		/* Closed folds read as one list. */
		> :global(details:not([open]) + details) {
			margin-top: -1rem;
		}
	}

	.foot {
		padding: 0.4rem 1rem max(0.8rem, env(safe-area-inset-bottom));
		border-top: 1px solid var(--line);
		background: inherit;

		@media (height >= 36em) {
			position: sticky;
			bottom: 0;
		}
	}

	/* Keeps what has the focus from under the foot. */
	dialog:has(.foot) {
		scroll-padding-bottom: 50%;
	}
</style>
