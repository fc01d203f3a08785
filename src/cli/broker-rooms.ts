import type { Clock } from '#lib/clock.ts';

export interface RoomLimits {
	rooms: number;
	clientsPerRoom: number;
	/** How long an empty room keeps its view. */
	idleMs: number;
}

interface Room {
	clients: Set<object>;
	/** Set while it is empty. */
	cancelExpiry?: () => void;
}

/** Who is in which room. A client stays in the first room that it names. */
export class BrokerRooms {
	/** Of the empty ones, the one that has been empty longest comes first. */
	readonly #rooms = new Map<string, Room>();
	readonly #roomOf = new Map<object, string>();
	readonly #limits: RoomLimits;
	readonly #clock: Clock;
	readonly #onForget: (id: string) => void;

	constructor(limits: RoomLimits, clock: Clock, onForget: (id: string) => void) {
		this.#limits = limits;
		this.#clock = clock;
		this.#onForget = onForget;
	}

	/** Returns whether the client may use the room. */
	enter(client: object, id: string): boolean {
		if (this.#roomOf.has(client)) return this.#roomOf.get(client) === id;
		const room = this.#rooms.get(id) ?? this.#open(id);
		if (!room || room.clients.size >= this.#limits.clientsPerRoom) return false;
		room.cancelExpiry?.();
		room.clients.add(client);
		this.#roomOf.set(client, id);
		return true;
	}

	has(client: object): boolean {
		return this.#roomOf.has(client);
	}

	leave(client: object): void {
		const id = this.#roomOf.get(client) ?? '';
		const room = this.#rooms.get(id);
		this.#roomOf.delete(client);
		if (!room?.clients.delete(client) || room.clients.size > 0) return;
		room.cancelExpiry = this.#clock.after(this.#limits.idleMs, () => this.#forget(id));
		this.#rooms.delete(id);
		this.#rooms.set(id, room);
	}

	#open(id: string): Room | undefined {
		if (this.#rooms.size >= this.#limits.rooms) {
			const [idle] = [...this.#rooms].find(([, { clients }]) => clients.size === 0) ?? [];
			if (idle === undefined) return undefined;
			this.#forget(idle);
		}
		const room = { clients: new Set<object>() };
		this.#rooms.set(id, room);
		return room;
	}

	#forget(id: string): void {
		this.#rooms.get(id)?.cancelExpiry?.();
		this.#rooms.delete(id);
		this.#onForget(id);
	}
}
