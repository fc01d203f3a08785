import { dequal } from 'dequal/lite';
import type { Devices } from '#lib/devices/devices.ts';
import { findCardUrl } from '#lib/formats/tag-url.ts';
import { Hardware } from '#lib/game/hardware.ts';
import type { Paired } from '#lib/game/pairings.ts';
import type { FightView, Scanned, ScanOutcome, Tabletop } from '#lib/game/tabletop.ts';
import { turnOrder } from '#lib/rules/turn-order.ts';
import { fightAt } from '#lib/table/history.ts';
import type { Command, Origin } from '#lib/table/input.ts';
import { Watchable } from '#lib/watchable.ts';
import { Guest, type GuestStatus, type Setback } from './guest.ts';
import { keepPairings, pairedFor } from './guest-pairings.ts';
import { replaceUnanswered, stored, unansweredIn } from './guest-storage.ts';
import type { Invitation } from './invitation.ts';
import { newKey } from './keys.ts';
import { SILENCE_MS } from './limits.ts';
import type { GuestRequest, Intent, Seat, SharedFight, View } from './messages.ts';
import { browserSignatures } from './signatures.ts';
import type { Connect } from './transport.ts';

export type VisitSetback = Setback | 'foreign-card' | 'scan-not-sent';

/** This device at somebody else's table. It rules on nothing: what is said goes to the host. */
export class Visit extends Watchable implements Tabletop {
	status: GuestStatus = 'connecting';
	table: View['table'];
	view: FightView | undefined;
	seat: Seat | undefined;
	pending: readonly Intent[];
	isLate = false;
	watches: boolean;
	/** Stays until it is dismissed, as nobody watches a phone all the time. */
	setback: VisitSetback | undefined;

	readonly invitation: Invitation;
	readonly guest: Guest;
	readonly hardware: Hardware;
	#waitingScans: { url: string }[] = [];

	constructor(invitation: Invitation, connect: Connect, devices: Devices) {
		super();
		const { roomKey } = (this.invitation = invitation);
		const secretKey = stored.secretKey.read() ?? newKey();
		stored.secretKey.write(secretKey);
		stored.invitation.write(invitation);
		this.watches = stored.watched.read() === roomKey;
		this.pending = unansweredIn(roomKey);
		this.hardware = new Hardware(devices, this, (paired) => this.#keep(paired));
		this.guest = new Guest({
			invitation,
			secretKey,
			pending: this.pending,
			connect,
			clock: devices.clock,
			signatures: browserSignatures(crypto.subtle),
			onChange: () => this.#follow(),
			onGranted: (request) => this.#confirmScan(request),
			onSetback: (setback) => this.showSetback(setback)
		});
		this.hardware.sources.connect(this.guest.cards);
	}

	say(command: Command, source?: Origin): undefined {
		const step = 'step' in command &&
			command.step !== undefined && { step: command.step + (this.view?.skippedSteps ?? 0) };
		this.guest.request({ want: 'command', command: { ...command, ...step }, source });
	}

	scan(scanned: Scanned): ScanOutcome {
		this.guest.request(
			'token' in scanned ? { want: 'token', ...scanned } : { want: 'scan', ...scanned }
		);
		return 'sent';
	}

	/** A tag's or a QR code's URL has opened this page. It waits briefly for a current view. */
	scanUrl(url: string): void {
		const scan = { url };
		this.#waitingScans.push(scan);
		this.hardware.devices.clock.after(SILENCE_MS, () => {
			if (this.#waitingScans[0] !== scan) return;
			this.#waitingScans.shift();
			this.showSetback('scan-not-sent');
		});
		this.#follow();
	}

	showSetback(setback: VisitSetback | undefined): void {
		this.setback = setback;
		this.changed();
	}

	setWatching(watches: boolean): void {
		this.watches = watches;
		stored.watched.write(watches ? this.invitation.roomKey : undefined);
		this.changed();
	}

	/** Gives up the hero, the place as a co-GM or the watching, to choose again. */
	standUp(): void {
		this.setWatching(false);
		if (this.seat?.hero ?? this.seat?.coGm) this.guest.request({ want: 'hero' });
	}

	stop(): void {
		this.#releaseRadios();
		this.guest.stop();
	}

	/** For good: scans on this device no longer go to that table. */
	leave(): void {
		this.standUp();
		this.stop();
		this.#forgetInvitation();
		stored.pending.write(undefined);
	}

	#releaseRadios(): void {
		this.hardware.pairings.show(this.hardware.paired, false);
	}

	/** Another tab may have joined another table since. */
	#forgetInvitation(): void {
		const isMine = stored.invitation.read()?.roomKey === this.invitation.roomKey;
		if (isMine) stored.invitation.write(undefined);
	}

	#confirmScan(request: GuestRequest): void {
		const { tags } = this.hardware;
		if (request.want === 'token')
			tags.tell({ owner: request.token, side: 'any', outcome: 'counted' });
		if (request.want !== 'scan') return;
		tags.tell({
			owner: { kind: 'hero', id: request.hero },
			side: request.colour,
			outcome: 'counted'
		});
	}

	#keep(paired: Paired): void {
		const { table, seat } = this;
		if (!table || !seat) return;
		stored.pairings.write(keepPairings(stored.pairings.read() ?? [], paired, table.party, seat));
		this.#showPairings(table.party);
	}

	#showPairings(hosts: Paired): void {
		const paired = pairedFor(hosts, this.seat, stored.pairings.read() ?? []);
		const isNews = !this.hardware.isActive || !dequal(paired, this.hardware.paired);
		if (isNews) this.hardware.pairings.show(paired, true);
	}

	#follow(): void {
		const { guest } = this;
		if (guest.pending !== this.pending) {
			replaceUnanswered(this.invitation.roomKey, this.pending, guest.pending);
		}
		this.pending = guest.pending;
		this.status = guest.status;
		this.isLate = guest.isLate;
		if (guest.view?.table !== this.table) this.#followView();
		this.changed();
		if (this.status !== 'live') return;
		for (const { url } of this.#waitingScans.splice(0)) {
			const match = findCardUrl(this.hardware.paired.tagCards, url);
			if (match) this.hardware.tags.scan(match);
			else this.showSetback('foreign-card');
		}
	}

	#followView(): void {
		const table = (this.table = this.guest.view?.table);
		this.seat = this.guest.seat;
		this.view = table?.fight && viewOf(table.fight);
		if (table) return this.#showPairings(table.party);
		this.#forgetInvitation();
		this.#releaseRadios();
	}
}

function viewOf({ players, cards, t, recent }: SharedFight): FightView {
	const log = recent?.log ?? { start: players.fight, steps: [], position: 0 };
	const fight = fightAt(log, log.position);
	const skippedSteps = recent?.skipped ?? 0;
	return { fight, order: turnOrder(fight), cards, log, skippedSteps, replaced: [], t };
}
