<script lang="ts">
	import type { Snippet } from 'svelte';
	import type { Hardware } from '#lib/game/hardware.ts';
	import type { FightView, Say, Tabletop } from '#lib/game/tabletop.ts';
	import { findHero } from '#lib/rules/fight.ts';
	import { describeLimit } from '#lib/words/roster-problems.ts';
	import { getNotices } from '../kit/notices.svelte.ts';
	import { onceSettled } from '../kit/once-settled.ts';
	import { settings } from '../kit/settings.svelte.ts';
	import { keepAwake } from '../kit/wake-lock.ts';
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
		hardware: Hardware;
		view: FightView;
		say: Tabletop['say'];
		onend: () => void;
		/** Shown beside the last event. */
		status?: Snippet;
		/** More entries for the menu. */
		menu?: Snippet;
		/** Whether single keys work anywhere on the page. */
		hasShortcuts?: boolean;
	}

	const { hardware, view, say: speak, onend, status, menu, hasShortcuts = false }: Props = $props();

	const notices = getNotices();
	const say: Say = (command, origin) => {
		const limit = speak(command, origin);
		if (limit) notices.show(describeLimit(limit));
	};

	const picked = $derived(findHero(view.fight, hardware.tags.picked ?? ''));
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
		hasShortcuts && !isDialogLoading && runShortcut(event, { view, say, open, end: onend })}
/>

<!-- Fills its parent. Every part has a fixed height, so that no button moves under a finger. -->
<div class="frame">
	<div class="screen">
		<FightHeader {hardware} {view} {onend} {open} />
		<TurnBanner fight={view.fight} />
		<HintLine {hardware} {view} {say} {open} />
		<HeroGrid count={view.fight.heroes.length}>
			{#each view.fight.heroes as hero (hero.id)}
				<HeroSeat
					{hardware}
					{view}
					{say}
					{hero}
					onmore={() => open({ kind: 'hero', id: hero.id })}
				/>
			{/each}
		</HeroGrid>
		<EnemyStrip {view} {say} {open} />
		<FightFooter {view} {say} {status} />
	</div>
</div>

{#if dialog && Dialogs}
	<Dialogs {hardware} {view} {say} {dialog} {open} {menu} />
{/if}
{#if picked}
	<ResultPrompt {view} {say} hero={picked} onclose={() => hardware.tags.pick(undefined)} />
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
