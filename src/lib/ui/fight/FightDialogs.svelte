<script lang="ts">
	import type { Snippet } from 'svelte';
	import { type EnemyGroup, musterEnemies } from '#lib/rules/enemy-groups.ts';
	import { findEnemy, findHero } from '#lib/rules/fight.ts';
	import CardsDialog from '../devices/CardsDialog.svelte';
	import AddEnemiesDialog from '../enemies/AddEnemiesDialog.svelte';
	import LogDialog from '../record/LogDialog.svelte';
	import type { LiveTable } from '../state/live-table.svelte.ts';
	import AttackDialog from './AttackDialog.svelte';
	import EnemyDialog from './EnemyDialog.svelte';
	import type { FightDialog } from './fight-dialog.ts';
	import HeroDialog from './HeroDialog.svelte';
	import JoinDialog from './JoinDialog.svelte';
	import MenuDialog from './MenuDialog.svelte';
	import ShortcutsDialog from './ShortcutsDialog.svelte';

	interface Props {
		live: LiveTable;
		dialog: FightDialog;
		open: (dialog: FightDialog | undefined) => void;
		menu?: Snippet;
	}

	const { live, dialog, open, menu }: Props = $props();
	const onclose = (): void => open(undefined);
	const hero = $derived(dialog.kind === 'hero' ? findHero(live.fight, dialog.id) : undefined);
	const enemy = $derived(dialog.kind === 'enemy' ? findEnemy(live.fight, dialog.id) : undefined);

	function addEnemies(groups: EnemyGroup[]): void {
		const events = musterEnemies(groups, live.fight.enemies).map(
			({ id, ...enemy }) => ({ do: 'join', enemy: id, ...enemy }) as const
		);
		live.say({ do: 'all', events });
	}
</script>

{#if hero}
	<HeroDialog {live} {hero} {onclose} />
{:else if enemy}
	<EnemyDialog {live} {enemy} {onclose} />
{:else if dialog.kind === 'menu'}
	<MenuDialog {live} {open} {menu} />
{:else if dialog.kind === 'cards'}
	<CardsDialog {onclose} />
{:else if dialog.kind === 'add-enemies'}
	<AddEnemiesDialog present={live.fight.enemies.length} onadd={addEnemies} {onclose} />
{:else if dialog.kind === 'attack'}
	<AttackDialog {live} {onclose} />
{:else if dialog.kind === 'heroes'}
	<JoinDialog {live} {onclose} />
{:else if dialog.kind === 'log'}
	<LogDialog {live} {onclose} />
{:else if dialog.kind === 'shortcuts'}
	<ShortcutsDialog {onclose} />
{/if}
