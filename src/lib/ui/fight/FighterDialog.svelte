<script lang="ts">
	import { type Snippet, untrack } from 'svelte';
	import type { Hardware } from '#lib/game/hardware.ts';
	import type { FightView, Say } from '#lib/game/tabletop.ts';
	import { m } from '#lib/messages/messages.js';
	import { findMember, namesOf } from '#lib/party/party.ts';
	import { enemySitter, type Sitter } from '#lib/party/portraits.ts';
	import { type Combatant, type Fighter, findEnemy, findHero } from '#lib/rules/fight.ts';
	import { isolate } from '#lib/words/isolate.ts';
	import HeroDevices from '../devices/HeroDevices.svelte';
	import TagSection from '../devices/TagSection.svelte';
	import Dialog from '../kit/Dialog.svelte';
	import RenameForm from '../kit/RenameForm.svelte';
	import EnemyTraitsEditor from './enemies/EnemyTraitsEditor.svelte';
	import HeroResults from './heroes/HeroResults.svelte';
	import TrackingSections from './tracking/TrackingSections.svelte';

	interface Props {
		hardware: Hardware;
		view: FightView;
		say: Say;
		who: Combatant;
		fighter: Fighter;
		portrait?: Snippet<[Sitter]>;
		onclose: () => void;
	}

	const { hardware, view, say, who, fighter, portrait, onclose }: Props = $props();
	const { fight } = $derived(view);
	const hero = $derived('hero' in who ? findHero(fight, who.hero) : undefined);
	const enemy = $derived('enemy' in who ? findEnemy(fight, who.enemy) : undefined);
	const owner = $derived(
		findHero(fight, fight.companions?.find((each) => each === fighter)?.owner ?? '')
	);
	const peers = $derived(
		hero ? [...hardware.members, ...fight.heroes] : enemy ? fight.enemies : (fight.companions ?? [])
	);
	const sitter = $derived<Sitter | undefined>(
		hero ? `hero:${hero.id}` : enemy && enemySitter(enemy)
	);
	const note = $derived(hero && findMember(hardware, hero.id)?.note);
	const atFirst = untrack(() => fighter);

	const finish: Say = (command) => {
		say(command);
		onclose();
	};
</script>

<Dialog title={fighter.name} {onclose}>
	{#if hero}
		<HeroResults {view} {hero} say={finish} />
		{#if note}<p class="soft lines">{note}</p>{/if}
	{:else}
		{#if owner}<p class="soft">{m.companion_acts_with({ name: isolate(owner.name) })}</p>{/if}
		<div class="pairs">
			<button
				class="primary"
				onclick={() => finish(fighter.out ? { do: 'back', ...who } : { do: 'out', ...who })}
			>
				{fighter.out ? m.come_back() : m.enemy_out()}
			</button>
			{#if enemy}
				<button onclick={() => finish({ do: 'hide', enemy: enemy.id, hidden: !enemy.hidden })}>
					{enemy.hidden ? m.reveal() : m.hide()}
				</button>
			{/if}
		</div>
	{/if}
	<div>
		<TrackingSections
			{fight}
			{who}
			{fighter}
			{hero}
			{say}
			opensConditions={!untrack(() => hero) || Boolean(atFirst.conditions?.length)}
		/>
		{#if enemy}
			<EnemyTraitsEditor {enemy} {say} />
		{/if}
		<details>
			<summary>{m.rename()}</summary>
			<RenameForm
				name={fighter.name}
				takenNames={namesOf(peers, fighter.id)}
				onrename={(name) => say({ do: 'rename', ...who, name })}
			/>
		</details>
		{#if portrait && sitter}
			<details>
				<summary>{hero ? m.note_and_portrait() : m.portrait()}</summary>
				{@render portrait(sitter)}
			</details>
		{/if}
		{#if hero}
			<details>
				<summary>{m.sensor_and_tags()}</summary>
				<HeroDevices {hardware} hero={hero.id} />
			</details>
		{:else if enemy && !hardware.devices.nfcProblem}
			<details>
				<summary>{m.nfc_tag()}</summary>
				<TagSection {hardware} owner={{ kind: 'enemy', name: enemy.name }} />
			</details>
		{/if}
	</div>
</Dialog>
