import { findCardUrl } from '#lib/formats/tag-url.ts';
import { createParty, type Party } from '#lib/party/party.ts';
import { Guest, type GuestStatus } from '#lib/sharing/guest.ts';
import type { Invitation } from '#lib/sharing/invitation.ts';
import { newKey } from '#lib/sharing/keys.ts';
import { SILENCE_MS } from '#lib/sharing/limits.ts';
import type { Intent, Seat, View, Wish } from '#lib/sharing/messages.ts';
import { browserSignatures } from '#lib/sharing/signatures.ts';
import type { VisitSetback } from '#lib/words/sharing.ts';
import { realDevices } from '../../state/devices.ts';
import { Game } from '../../state/game.svelte.ts';
import { connectTo } from '../brokers.ts';
import { keepGear, withGear } from './gear.ts';
import { replaceUnanswered, stored, unansweredIn } from './guest-storage.ts';
import { RemoteTable } from './remote-table.ts';

/** This device at somebody else's table, with a game of its own for its sensors and tags. */
export class Visit {
	status = $state<GuestStatus>('connecting');
	table = $state.raw<View['table']>();
	seat = $state.raw<Seat>();
	pending = $state.raw<readonly Intent[]>([]);
	isLate = $state(false);
	/** Stays until it is dismissed, as nobody watches a phone all the time. */
	setback = $state<VisitSetback>();

	readonly invitation: Invitation;
	readonly guest: Guest;
	readonly game: Game;
	readonly live: RemoteTable;

	#watches: boolean;
	#seated = '';
	#waitingScans: { url: string }[] = [];

	constructor(invitation: Invitation) {
		const { roomKey, broker } = (this.invitation = invitation);
		const devices = realDevices();
		const secretKey = stored.secretKey.read() ?? newKey();
		stored.secretKey.write(secretKey);
		stored.invitation.write(invitation);
		this.#watches = $state(stored.watched.read() === roomKey);
		this.game = new Game(createParty('none'), devices, (party) => this.#keepGear(party));
		this.pending = unansweredIn(roomKey);
		this.guest = new Guest({
			invitation,
			secretKey,
			pending: this.pending,
			connect: connectTo(broker),
			clock: devices.clock,
			signatures: browserSignatures(crypto.subtle),
			onChange: () => this.#show(),
			onGranted: (wish) => this.#confirmScan(wish),
			onSetback: (setback) => (this.setback = setback)
		});
		this.live = new RemoteTable(this.guest, devices.clock);
	}

	static lastInvitation(): Invitation | undefined {
		return stored.invitation.read();
	}

	get watches(): boolean {
		return this.#watches;
	}

	dismissSetback(): void {
		this.setback = undefined;
	}

	watch(): void {
		this.#setWatching(true);
	}

	/** Gives up the hero, the place as a co-GM or the watching, to choose again. */
	standUp(): void {
		this.#setWatching(false);
		if (this.seat?.hero ?? this.seat?.coGm) this.guest.wish({ want: 'hero' });
	}

	/** A tag's or a QR code's URL has opened this page. It waits briefly for a current view. */
	scan(url: string): void {
		const scan = { url };
		this.#waitingScans.push(scan);
		this.game.devices.clock.after(SILENCE_MS, () => {
			if (this.#waitingScans[0] !== scan) return;
			this.#waitingScans.shift();
			this.setback = 'scan-not-sent';
		});
		this.#show();
	}

	stop(): void {
		this.game.seat(this.game.party, undefined, false);
		this.guest.stop();
	}

	/** For good: scans on this device no longer go to that table. */
	leave(): void {
		this.standUp();
		this.stop();
		this.#forgetInvitation();
		stored.pending.write(undefined);
	}

	/** Another tab may have joined another table since. */
	#forgetInvitation(): void {
		const isMine = stored.invitation.read()?.roomKey === this.invitation.roomKey;
		if (isMine) stored.invitation.write(undefined);
	}

	#confirmScan(wish: Wish): void {
		if (wish.want === 'scan') this.game.scans.confirm({ kind: 'hero', id: wish.hero }, wish.colour);
	}

	#setWatching(watches: boolean): void {
		this.#watches = watches;
		stored.watched.write(watches ? this.invitation.roomKey : undefined);
	}

	#keepGear(party: Party): void {
		const { table, seat } = this;
		if (table && seat)
			stored.gear.write(keepGear(stored.gear.read() ?? [], party, table.party, seat));
	}

	#show(): void {
		const { guest } = this;
		if (guest.pending !== this.pending) {
			replaceUnanswered(this.invitation.roomKey, this.pending, guest.pending);
		}
		this.pending = guest.pending;
		this.status = guest.status;
		this.isLate = guest.isLate;
		if (guest.view?.table !== this.table) this.#followView();

		if (this.status !== 'live') return;
		for (const { url } of this.#waitingScans.splice(0)) {
			const match = findCardUrl(this.game.party.tagCards, url);
			if (match) this.game.scans.apply(match);
			else this.setback = 'foreign-card';
		}
	}

	#followView(): void {
		// A result that is asked for belongs to the fight in which the card was scanned.
		if (this.guest.view?.table?.fight?.id !== this.table?.fight?.id)
			this.game.scans.picked = undefined;
		const table = (this.table = this.guest.view?.table);
		const seat = (this.seat = this.guest.seat);
		if (!table) {
			this.#forgetInvitation();
			return this.game.seat(this.game.party, undefined, false);
		}
		this.live.refresh();
		const seated = JSON.stringify([table.party, seat?.hero, seat?.coGm]);
		if (seated === this.#seated) return;
		this.#seated = seated;
		this.game.seat(withGear(table.party, seat, stored.gear.read()), this.live);
	}
}
