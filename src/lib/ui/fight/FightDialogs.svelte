<script lang="ts">
	import type { Snippet } from 'svelte';
	import type { Hardware } from '#lib/game/hardware.ts';
	import type { FightView, Say } from '#lib/game/tabletop.ts';
	import { type EnemyGroup, musterEnemies } from '#lib/rules/enemy-groups.ts';
	import { findEnemy, findHero } from '#lib/rules/fight.ts';
	import CardsDialog from '../devices/CardsDialog.svelte';
	import AddEnemiesDialog from '../enemies/AddEnemiesDialog.svelte';
	import LogDialog from '../record/LogDialog.svelte';
	import AttackDialog from './AttackDialog.svelte';
	import EnemyDialog from './EnemyDialog.svelte';
	import type { FightDialog } from './fight-dialog.ts';
	import HeroDialog from './HeroDialog.svelte';
	import JoinDialog from './JoinDialog.svelte';
	import MenuDialog from './MenuDialog.svelte';
	import ShortcutsDialog from './ShortcutsDialog.svelte';

	interface Props {
		hardware: Hardware;
		view: FightView;
		say: Say;
		dialog: FightDialog;
		open: (dialog: FightDialog | undefined) => void;
		menu?: Snippet;
	}

	const { hardware, view, say, dialog, open, menu }: Props = $props();
	const onclose = (): void => open(undefined);
	const hero = $derived(dialog.kind === 'hero' ? findHero(view.fight, dialog.id) : undefined);
	const enemy = $derived(dialog.kind === 'enemy' ? findEnemy(view.fight, dialog.id) : undefined);

	function addEnemies(groups: EnemyGroup[]): void {
		const events = musterEnemies(groups, view.fight.enemies).map(
			({ id, ...enemy }) => ({ do: 'join', enemy: id, ...enemy }) as const
		);
		say({ do: 'all', events });
	}
</script>

{#if hero}
	<HeroDialog {hardware} {view} {say} {hero} {onclose} />
{:else if enemy}
	<EnemyDialog {hardware} {view} {say} {enemy} {onclose} />
{:else if dialog.kind === 'menu'}
	<MenuDialog {hardware} {view} {say} {open} {menu} />
{:else if dialog.kind === 'cards'}
	<CardsDialog {hardware} {onclose} />
{:else if dialog.kind === 'add-enemies'}
	<AddEnemiesDialog present={view.fight.enemies.length} onadd={addEnemies} {onclose} />
{:else if dialog.kind === 'attack'}
	<AttackDialog {view} {say} {onclose} />
{:else if dialog.kind === 'heroes'}
	<JoinDialog {hardware} {view} {say} {onclose} />
{:else if dialog.kind === 'log'}
	<LogDialog {view} {say} {onclose} />
{:else if dialog.kind === 'shortcuts'}
	<ShortcutsDialog {onclose} />
{/if}
