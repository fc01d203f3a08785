<script module lang="ts">
	const PATHS = {
		back: 'M19 12H5m6-7-7 7 7 7',
		camera: 'M3 7.5h4.5L9 5h6l1.5 2.5H21V19H3zm9 2.5a3 3 0 1 0 .01 0',
		check: 'm5 13 4.5 4.5L19 7',
		chevron: 'm9 6 6 6-6 6',
		close: 'M6 6l12 12M18 6 6 18',
		hidden: 'M3 10c4 6 14 6 18 0M12 15v3m-5-4-2 3m12-3 2 3',
		knock: 'M12 11.5v1M12 3v3m0 12v3M3 12h3m12 0h3M5.6 5.6l2 2m8.8 8.8 2 2m0-12.8-2 2m-8.8 8.8-2 2',
		menu: 'M4 6h16M4 12h16M4 18h16',
		more: 'M12 5v1m0 5.5v1m0 5.5v1',
		play: 'M7 4.5v15L19 12z',
		plus: 'M12 5v14M5 12h14',
		redo: 'm15 4 5 5-5 5m5-5H9.5a5.5 5.5 0 0 0 0 11H13',
		sensor: 'm7 7.5 10 9-5 4.5V3l5 4.5-10 9',
		stop: 'M6 6h12v12H6z',
		tag: 'M6 9a6 6 0 0 1 0 6m5-9a12 12 0 0 1 0 12m5-15a18 18 0 0 1 0 18',
		turn: 'M19.5 14A8 8 0 1 1 18.5 8M19 3v5h-5',
		undo: 'M9 4 4 9l5 5M4 9h10.5a5.5 5.5 0 0 1 0 11H11'
	};
</script>

<script lang="ts">
	const { name }: { name: keyof typeof PATHS } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={PATHS[name]} /></svg>

<style>
	svg {
		flex: none;
		width: 1.25em;
		height: 1.25em;
		fill: none;
		stroke: currentColor;
		stroke-linecap: round;
		stroke-linejoin: round;
		stroke-width: 2.2;
		vertical-align: -0.25em;
	}
</style>
