import { m } from '#lib/messages/messages.js';
import { findMember, type Party } from '#lib/party/party.ts';
import type { Owner } from '#lib/party/tags.ts';

export function nameOwner(party: Party, owner: Owner): string {
	switch (owner.kind) {
		case 'hero':
			return findMember(party, owner.id)?.name ?? owner.id;
		case 'enemy':
			return owner.name;
		case 'next-round':
			return m.owner_next_round();
		case 'enemies-done':
			return m.owner_enemies_done();
	}
}
