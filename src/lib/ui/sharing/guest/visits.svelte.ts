import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { realDevices } from '#lib/devices/devices.ts';
import { stored } from '#lib/sharing/guest-storage.ts';
import { type LinkProblem, parseJoinLink } from '#lib/sharing/invitation.ts';
import { Visit } from '#lib/sharing/visit.ts';
import { watch } from '../../kit/watch.ts';
import { checkAddress, connectTo } from '../../settings/brokers.ts';

/** This tab's one visit. It outlives the page, as the links to its sensors must. */
class Visits {
	current = $state.raw<Visit>();
	linkProblem = $state<LinkProblem>();

	/** Follows a join link's fragment or, without one, goes back to the table last joined. */
	enter(fragment = ''): Visit | undefined {
		const link = fragment ? parseJoinLink(fragment) : undefined;
		const invitation = link?.ok
			? link.value
			: (this.current?.invitation ?? stored.invitation.read());
		const isBlocked = invitation?.broker && checkAddress(invitation.broker);
		this.linkProblem = link && !link.ok ? link.problem : isBlocked && 'damaged';
		if (this.linkProblem || !invitation) return undefined;

		if (this.current?.invitation.roomKey !== invitation.roomKey) {
			this.current?.stop();
			this.current = watch(new Visit(invitation, connectTo(invitation.broker), realDevices()));
		}
		return this.current;
	}

	/** Hands a scanned URL to the table last joined, and shows it. Returns whether there is one. */
	async scan(url: string): Promise<boolean> {
		const visit = this.enter();
		visit?.scanUrl(url);
		if (visit) await goto(resolve('/join/'), { replaceState: true });
		return visit !== undefined;
	}

	leave(): void {
		this.current?.leave();
		this.current = undefined;
	}
}

export const visits = new Visits();
