import * as v from 'valibot';
import { findCardUrl } from '#lib/formats/card-url.ts';
import { partySchema } from '#lib/formats/records.ts';
import { createParty, type Party } from '#lib/party/party.ts';
import { Guest, type GuestStatus, type Setback } from '#lib/sharing/guest.ts';
import { invitationSchema, type Invitation } from '#lib/sharing/invitation.ts';
import { keySchema, newKey } from '#lib/sharing/keys.ts';
import { SILENCE_MS } from '#lib/sharing/limits.ts';
import { intentsSchema } from '#lib/sharing/message-schema.ts';
import type { Intent, Seat, View, Wish } from '#lib/sharing/messages.ts';
import { realDevices } from '../state/devices.ts';
import { Game } from '../state/game.svelte.ts';
import { connectTo } from './brokers.ts';
import { INVITATION_KEY } from './entry.svelte.ts';
import { gearOf, withGear } from './gear.ts';
import { RemoteTable } from './remote-table.ts';
import { Slot } from './slot.ts';

export type VisitSetback = Setback | 'foreign-card' | 'scan-not-sent';

const stored = {
	invitation: new Slot(INVITATION_KEY, invitationSchema),
	secretKey: new Slot('greenside-guest-key', keySchema),
	gear: new Slot('greenside-guest-gear', partySchema),
	/** The key of the room that this device only watches. */
	watched: new Slot('greenside-watched', keySchema),
	pending: new Slot(
		'greenside-pending',
		v.object({ roomKey: keySchema, intents: intentsSchema }),
		'tab'
	)
};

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
	#waitingScan: string | undefined;

	constructor(invitation: Invitation) {
		const { roomKey, broker } = (this.invitation = invitation);
		const devices = realDevices();
		const secretKey = stored.secretKey.read() ?? newKey();
		const unanswered = stored.pending.read();
		stored.secretKey.write(secretKey);
		stored.invitation.write(invitation);
		this.#watches = $state(stored.watched.read() === roomKey);
		this.game = new Game(createParty('none'), devices, (party) => this.#keepGear(party));
		this.guest = new Guest({
			invitation,
			secretKey,
			pending: unanswered?.roomKey === roomKey ? unanswered.intents : [],
			connect: connectTo(broker),
			clock: devices.clock,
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
		this.#waitingScan = url;
		this.game.devices.clock.after(SILENCE_MS, () => {
			if (this.#waitingScan !== url) return;
			this.#waitingScan = undefined;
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
		if (this.table) stored.gear.write(gearOf(party, this.table.party));
	}

	#show(): void {
		const { guest } = this;
		if (guest.pending !== this.pending) {
			stored.pending.write({ roomKey: this.invitation.roomKey, intents: [...guest.pending] });
		}
		this.pending = guest.pending;
		this.status = guest.status;
		this.isLate = guest.isLate;
		if (guest.view?.table !== this.table) this.#followView();

		const url = this.#waitingScan;
		if (url === undefined || this.status !== 'live') return;
		this.#waitingScan = undefined;
		const match = findCardUrl(this.game.party.tagCards, url);
		if (match) this.game.scans.apply(match);
		else this.setback = 'foreign-card';
	}

	#followView(): void {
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
