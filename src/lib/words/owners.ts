import { m } from '#lib/messages/messages.js';
import { findMember, type Party } from '#lib/party/party.ts';
import type { Owner } from '#lib/party/tags.ts';
import { isolate } from './isolate.ts';

export function nameOwner(party: Pick<Party, 'members'>, owner: Owner): string {
	switch (owner.kind) {
		case 'hero':
			return isolate(findMember(party, owner.id)?.name ?? owner.id);
		case 'enemy':
			return isolate(owner.name);
		case 'next-round':
			return m.owner_next_round();
		case 'enemies-done':
			return m.owner_enemies_done();
	}
}
