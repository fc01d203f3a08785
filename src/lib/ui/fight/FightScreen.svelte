<script lang="ts">
	import type { Snippet } from 'svelte';
	import { findHero } from '#lib/rules/fight.ts';
	import { onceSettled } from '../kit/once-settled.ts';
	import { settings } from '../kit/settings.svelte.ts';
	import { keepAwake } from '../kit/wake-lock.ts';
	import { getGame } from '../state/game.svelte.ts';
	import type { LiveTable } from '../state/live-table.svelte.ts';
	import EnemyStrip from './EnemyStrip.svelte';
	import type { FightDialog } from './fight-dialog.ts';
	import type FightDialogs from './FightDialogs.svelte';
	import FightFooter from './FightFooter.svelte';
	import FightHeader from './FightHeader.svelte';
	import HeroGrid from './HeroGrid.svelte';
	import HeroSeat from './HeroSeat.svelte';
	import HintLine from './HintLine.svelte';
	import ResultPrompt from './ResultPrompt.svelte';
	import { runShortcut } from './shortcuts.ts';
	import TurnBanner from './TurnBanner.svelte';

	interface Props {
		live: LiveTable;
		onend: () => void;
		/** Shown beside the last event. */
		status?: Snippet;
		/** More entries for the menu. */
		menu?: Snippet;
		/** Whether single keys work anywhere on the page. */
		hasShortcuts?: boolean;
	}

	const { live, onend, status, menu, hasShortcuts = false }: Props = $props();
	const game = getGame();
	const picked = $derived(findHero(live.fight, game.scans.picked ?? ''));
	let dialog = $state<FightDialog>();
	let Dialogs = $state.raw<typeof FightDialogs>();
	const isDialogLoading = $derived(dialog !== undefined && !Dialogs);

	async function loadDialogs(): Promise<void> {
		Dialogs ??= (await import('./FightDialogs.svelte')).default;
	}

	function open(next: FightDialog | undefined): void {
		dialog = next;
		loadDialogs().catch(() => (dialog = undefined));
	}

	$effect(() => onceSettled(() => void loadDialogs()));
	$effect(() => (settings.values.keepAwake ? keepAwake() : undefined));
</script>

<svelte:window
	onkeydown={(event) =>
		hasShortcuts && !isDialogLoading && runShortcut(event, { live, open, end: onend })}
/>

<!-- Fills its parent. Every part has a fixed height, so that no button moves under a finger. -->
<div class="frame">
	<div class="screen">
		<FightHeader {live} {onend} {open} />
		<TurnBanner fight={live.fight} />
		<HintLine {live} {open} />
		<HeroGrid count={live.fight.heroes.length}>
			{#each live.fight.heroes as hero (hero.id)}
				<HeroSeat {live} {hero} onmore={() => open({ kind: 'hero', id: hero.id })} />
			{/each}
		</HeroGrid>
		<EnemyStrip {live} {open} />
		<FightFooter {live} {status} />
	</div>
</div>

{#if dialog && Dialogs}
	<Dialogs {live} {dialog} {open} {menu} />
{/if}
{#if picked}
	<ResultPrompt {live} hero={picked} onclose={() => (game.scans.picked = undefined)} />
{/if}

<style>
	.frame {
		container: screen / size;
		flex: 1;
		height: 100%;
		overflow-y: auto;
	}

	.screen {
		--edge: 0.5rem;
		display: flex;
		flex-direction: column;
		height: 100%;
		min-height: 30rem;

		@container screen (width >= 700px) and (height >= 480px) {
			--edge: 1.25rem;
		}

		/* A phone on its side: the heroes go beside the rest. */
		@container screen (width >= 640px) and (height < 480px) {
			--banner-width: 50cqw;
			display: grid;
			grid-template: auto auto auto minmax(3.5rem, 1fr) auto / 1fr 1fr;
			min-height: 0;
		}

		/* A touch then repaints only the parts that it changes. */
		> :global(*) {
			contain: layout;
		}
	}
</style>
