<script lang="ts">
	import type { FightView, Say } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import Icon from '../kit/Icon.svelte';
	import EnemyChip from './EnemyChip.svelte';
	import type { FightDialog } from './fight-dialog.ts';

	const { view, say, open }: { view: FightView; say: Say; open: (dialog: FightDialog) => void } =
		$props();
	const round = $derived(view.fight.round);
	let hasScrolled = false;

	/** Each round starts at the first enemy again. Scrolling forces a layout, so only if need be. */
	function rewindEachRound(strip: HTMLElement): void {
		if (round > 1 && hasScrolled) strip.scrollTo(0, 0);
		hasScrolled = false;
	}
</script>

<section aria-label={m.phase_enemies()}>
	<div class="strip" onscroll={() => (hasScrolled = true)} {@attach rewindEachRound}>
		{#each view.fight.enemies as enemy (enemy.id)}
			<EnemyChip {view} {say} {enemy} onmore={() => open({ kind: 'enemy', id: enemy.id })} />
		{/each}
		<button aria-label={m.add_enemies()} onclick={() => open({ kind: 'add-enemies' })}>
			<Icon name="plus" />{m.phase_enemies()}
		</button>
		<button onclick={() => open({ kind: 'attack' })}>{m.attack_or_save()}</button>
	</div>
</section>

<style>
	section {
		container: enemies / size;
		flex: 1 0 3.5rem;

		@container screen (width >= 900px) and (height >= 700px) {
			flex: 0 0 6.6rem;
		}
	}

	.strip {
		display: flex;
		align-content: start;
		align-items: center;
		gap: 0.35rem;
		height: 100%;
		padding: 0.35rem var(--edge);
		overflow: auto;
		scrollbar-width: thin;
		font-size: 0.9rem;

		@container enemies (height >= 6rem) {
			flex-wrap: wrap;
		}
	}

	button {
		flex: none;
		border-style: dashed;
		color: var(--soft-ink);
	}
</style>
