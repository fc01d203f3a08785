import { createNanoEvents } from 'nanoevents';
import { StoredValue } from '#lib/storage/stored-value.ts';
import { Watchable } from '#lib/watchable.ts';
import { Host } from './host.ts';
import type { HostedTable } from './hosted-table.ts';
import type { Invitation } from './invitation.ts';
import type { Seat } from './messages.ts';
import type { ShareProblem } from './probe.ts';
import { createRoom, type Room, roomSchema } from './room.ts';
import { browserSignatures } from './signatures.ts';
import { ROOM_KEY } from './stored-keys.ts';
import type { Broker, Connect, Connection } from './transport.ts';

export interface GuestEntry extends Pick<Seat, 'guest' | 'hero' | 'coGm'> {
	isPresent: boolean;
}

/** Without a broker, each means the one that serves the app. */
export interface Brokers {
	connectTo(broker: Broker | undefined): Connect;
	test(broker: Broker | undefined): Promise<ShareProblem | undefined>;
}

/** Shares the user's real game, for as long as this tab owns it. */
export class Hosting extends Watchable {
	/** Set while the table is shared. */
	host: Host | undefined;
	invitation: Invitation | undefined;
	guests: GuestEntry[] = [];
	connection: Connection = 'down';
	isTooLarge = false;
	problem: ShareProblem | undefined;
	/** A guest begins, or stops, asking to be a co-GM. */
	readonly events = createNanoEvents<{ request: (guest: string, isAsking: boolean) => void }>();

	readonly #table: HostedTable;
	readonly #brokers: Brokers;
	readonly #stored = new StoredValue(ROOM_KEY, roomSchema);
	#isOwner = false;
	#isOpening = false;

	constructor(table: HostedTable, brokers: Brokers) {
		super();
		this.#table = table;
		this.#brokers = brokers;
		table.game.listen(() => this.#followOwnership());
		this.#followOwnership();
	}

	/** Opens a room with a new link. An earlier one is closed even if that fails. */
	async open(broker: Broker | undefined): Promise<void> {
		if (this.#isOpening) return;
		this.close();
		this.#isOpening = true;
		this.problem = await this.#brokers.test(broker);
		this.#isOpening = false;
		if (!this.problem && this.#isOwner) this.#start(createRoom(broker));
		this.changed();
	}

	close(): void {
		this.host?.close();
		this.#stored.write(undefined);
		this.#forget();
	}

	#followOwnership(): void {
		if (this.#isOwner === this.#table.game.isActive) return;
		this.#isOwner = !this.#isOwner;
		this.host?.stop();
		this.#forget();
		const room = this.#isOwner && this.#stored.read();
		if (room) this.#start(room);
	}

	#forget(): void {
		this.host = this.invitation = this.problem = undefined;
		this.guests = [];
		this.changed();
	}

	#start(room: Room): void {
		this.#stored.write(room);
		this.invitation = room.invitation;
		const host: Host = new Host({
			room,
			table: this.#table,
			connect: this.#brokers.connectTo(room.invitation.broker),
			signatures: browserSignatures(crypto.subtle),
			onChange: () => this.#show(host, room)
		});
		this.host = host;
		this.changed();
	}

	#show(host: Host, room: Room): void {
		this.#stored.write(room);
		for (const { guest, coGm } of room.seats) {
			const hadAsked = this.guests.some((each) => each.guest === guest && each.coGm === 'asked');
			if (hadAsked !== (coGm === 'asked')) this.events.emit('request', guest, !hadAsked);
		}
		this.guests = room.seats.map((seat) => ({ ...seat, isPresent: host.isPresent(seat) }));
		this.connection = host.connection;
		this.isTooLarge = host.isTooLarge;
		this.changed();
	}
}
