<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import type { Colour } from '#lib/pose.ts';
	import ColourMark from './ColourMark.svelte';

	const { colour }: { colour: Colour } = $props();
</script>

<span class={['face', colour]}>
	<span class="mark"><ColourMark {colour} /></span>
	<span class="word">{colour === 'green' ? m.face_green() : m.face_red()}</span>
</span>

<style>
	.face {
		position: absolute;
		inset: 0;
		container-type: inline-size;
		display: grid;
		place-content: center;
		justify-items: center;
		border-radius: 10% / 7%;
		box-shadow: inset 0 0 0 1px #0005;
		line-height: 1;
		print-color-adjust: exact;
	}

	.green {
		background: var(--green);
		color: var(--on-green);
	}

	.red {
		background: var(--red) repeating-linear-gradient(135deg, #0003 0 6.7%, #0000 0 13.4%);
		color: var(--on-red);

		/* In a PDF, Firefox's viewer shows that gradient pink. On screen, an image is slow to paint. */
		@media print {
			background: var(--red)
				url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 70 70'%3E%3Cpath d='M0 70 70 0' stroke='%230003' stroke-width='100' stroke-dasharray='5'/%3E%3C/svg%3E")
				center / cover;
		}
	}

	.mark {
		display: flex;
		font-size: 48cqw;
	}

	.word {
		margin-top: 8cqw;
		font-size: 12.5cqw;
		font-weight: 800;
		text-transform: uppercase;
		white-space: nowrap;

		@container (width < 70px) {
			display: none;
		}
	}
</style>
