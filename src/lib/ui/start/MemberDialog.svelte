<script lang="ts">
	import { m } from '#lib/messages/messages.js';
	import {
		type Member,
		namesOf,
		removeMember,
		restoreMember,
		updateMember
	} from '#lib/party/party.ts';
	import HeroDevices from '../devices/HeroDevices.svelte';
	import Dialog from '../kit/Dialog.svelte';
	import RenameForm from '../kit/RenameForm.svelte';
	import { getGame } from '../state/game.svelte.ts';

	const { member, onclose }: { member: Member; onclose: () => void } = $props();
	const game = getGame();

	function change(fields: Partial<Member>): void {
		game.changeParty(updateMember(game.party, member.id, fields));
	}

	function remove(): void {
		const [before, { id, name }] = [game.party, member];
		game.changeParty(removeMember(before, id));
		const run = (): void => game.changeParty(restoreMember(game.party, before, id));
		game.notices.show(m.removed({ name }), { label: m.undo(), run });
	}
</script>

<Dialog title={member.name} {onclose}>
	<HeroDevices hero={member.id} />
	<RenameForm
		name={member.name}
		takenNames={namesOf(game.party.members, member.id)}
		onrename={(name) => change({ name })}
	/>
	<label class="check">
		<input
			type="checkbox"
			checked={member.sitsOut}
			onchange={({ currentTarget }) => change({ sitsOut: currentTarget.checked })}
		/>
		{m.sits_out_next()}
	</label>
	<button onclick={remove}>{m.remove_from_party()}</button>
</Dialog>
