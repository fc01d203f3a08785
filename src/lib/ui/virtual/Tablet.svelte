<script lang="ts">
	import { setContext, type Snippet, untrack } from 'svelte';
	import { m } from '#lib/messages/messages.js';
	import { SHOW_DIALOG, type ShowDialog } from '../kit/dialog-host.ts';
	import { FramedDialogs } from './framed-dialogs.ts';

	const { ondialog, children }: { ondialog: () => void; children: Snippet } = $props();
	const dialogs = new FramedDialogs();
	let frame: HTMLElement;

	setContext<ShowDialog>(SHOW_DIALOG, (dialog) => {
		untrack(ondialog);
		return dialogs.show(dialog, frame);
	});
</script>

<svelte:window onkeydown={({ key }) => key === 'Escape' && dialogs.closeTopmost()} />

<!-- The GM's screen on the virtual table. `--covered-height` is what the cards hide of the page's top. -->
<section bind:this={frame} aria-label={m.virtual_screen()}>{@render children()}</section>

<style>
	section {
		grid-area: fight;
		/* Whatever is fixed inside it then takes it for the window. */
		contain: paint;
		height: 41.5rem;
		border-bottom: 1px solid var(--line);

		:global(dialog[open]) {
			position: fixed;
			inset: 0;
			z-index: 2;
			visibility: visible;
			width: min(34rem, 100%);
			max-height: min(100%, 100dvh - var(--covered-height));
			margin: 0 auto auto;
			overflow-y: auto;
			border-radius: 0 0 18px 18px;
			box-shadow: 0 0 0 200vmax #000a;
			overscroll-behavior: auto;
		}

		/* WebKit does not draw a fixed dialog that stands inside one which scrolls. */
		:global(dialog[open][data-covered]) {
			overflow: visible;
			visibility: hidden;
		}

		/* In view however far the page is scrolled. */
		:global(.toast-place) {
			position: sticky;
			top: calc(var(--covered-height) + 0.3rem);
			align-content: start;
			grid-template-rows: max-content;
			height: 0;
			margin-inline: 0.4rem;
		}

		@media (width >= 900px) and (height >= 600px) {
			--covered-height: 0px;
			height: auto;
			margin: 0.4rem 0.4rem 0.4rem 0;
			border: 5px solid light-dark(#2b2720, #4a4434);
			border-radius: 22px;

			:global(dialog[open]) {
				max-height: 94%;
				margin: auto;
				border-radius: 18px;
			}
		}
	}
</style>
