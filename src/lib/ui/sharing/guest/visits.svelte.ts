import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { type LinkProblem, parseJoinLink } from '#lib/sharing/invitation.ts';
import { checkAddress } from '../brokers.ts';
import { Visit } from './visit.svelte.ts';

/** This tab's one visit. It outlives the page, as the links to its sensors must. */
class Visits {
	current = $state.raw<Visit>();
	linkProblem = $state<LinkProblem>();

	/** Follows a join link's fragment or, without one, goes back to the table last joined. */
	enter(fragment = ''): Visit | undefined {
		const link = fragment ? parseJoinLink(fragment) : undefined;
		const invitation = link?.ok ? link.value : (this.current?.invitation ?? Visit.lastInvitation());
		const isBlocked = invitation?.broker && checkAddress(invitation.broker);
		this.linkProblem = link && !link.ok ? link.problem : isBlocked && 'damaged';
		if (this.linkProblem || !invitation) return undefined;

		if (this.current?.invitation.roomKey !== invitation.roomKey) {
			this.current?.stop();
			this.current = new Visit(invitation);
		}
		return this.current;
	}

	/** Hands a scanned URL to the table last joined, and shows it. Returns whether there is one. */
	async scan(url: string): Promise<boolean> {
		const visit = this.enter();
		visit?.scan(url);
		if (visit) await goto(resolve('/join/'), { replaceState: true });
		return visit !== undefined;
	}

	leave(): void {
		this.current?.leave();
		this.current = undefined;
	}
}

export const visits = new Visits();
