import { untrack } from 'svelte';
import type { Campaign } from '#lib/campaign/campaign.ts';
import { m } from '#lib/messages/messages.js';
import { Host } from '#lib/sharing/host.ts';
import type { HostedTable } from '#lib/sharing/hosted-table.ts';
import type { Invitation } from '#lib/sharing/invitation.ts';
import { deviceCode } from '#lib/sharing/keys.ts';
import type { Seat } from '#lib/sharing/messages.ts';
import { createRoom, type Room, roomSchema } from '#lib/sharing/room.ts';
import { browserSignatures } from '#lib/sharing/signatures.ts';
import type { Connection } from '#lib/sharing/transport.ts';
import { StoredValue } from '#lib/storage/stored-value.ts';
import type { ShareProblem } from '#lib/words/sharing.ts';
import { chosenBroker, connectTo, testBroker } from '../brokers.ts';
import { ROOM_KEY } from '../entry.svelte.ts';

export interface GuestEntry extends Pick<Seat, 'guest' | 'hero' | 'coGm'> {
	isPresent: boolean;
}

/** Shares the user's real game, for as long as this tab owns it. */
export class Hosting {
	/** Set while the table is shared. */
	host = $state.raw<Host>();
	invitation = $state.raw<Invitation>();
	guests = $state.raw<GuestEntry[]>([]);
	connection = $state<Connection>('down');
	isTooLarge = $state(false);
	isOpening = $state(false);
	problem = $state<ShareProblem>();

	readonly #campaign: Campaign;
	readonly #stored = new StoredValue(ROOM_KEY, roomSchema);

	constructor(campaign: Campaign) {
		this.#campaign = campaign;
		const { game } = campaign;
		this.#followOwnership(game.isActive);
		$effect.root(() => {
			$effect(() => {
				const { isActive } = game;
				untrack(() => this.#followOwnership(isActive));
			});
			const seated = $derived({ party: game.party, live: game.live });
			const announce = (): void => this.host?.announce();
			$effect(() => {
				const { live } = seated;
				announce();
				return live?.listen(announce);
			});
		});
	}

	/** Opens a room with a new link. An earlier one is closed even if that fails. */
	async open(): Promise<void> {
		if (this.isOpening) return;
		this.close();
		this.isOpening = true;
		const broker = chosenBroker.read();
		this.problem = await testBroker(broker);
		this.isOpening = false;
		if (!this.problem && this.#campaign.game.isActive) this.#start(createRoom(broker));
	}

	close(): void {
		this.host?.close();
		this.#stored.write(undefined);
		this.#forget();
	}

	#followOwnership(isOwner: boolean): void {
		if (!isOwner) {
			this.host?.stop();
			return this.#forget();
		}
		const room = this.host ? undefined : this.#stored.read();
		if (room) this.#start(room);
	}

	#forget(): void {
		this.host = this.invitation = this.problem = undefined;
		this.guests = [];
	}

	#start(room: Room): void {
		this.#stored.write(room);
		this.invitation = room.invitation;
		const host: Host = new Host({
			room,
			table: hostedTable(this.#campaign),
			connect: connectTo(room.invitation.broker),
			clock: this.#campaign.game.devices.clock,
			signatures: browserSignatures(crypto.subtle),
			onChange: () => this.#show(host, room)
		});
		this.host = host;
	}

	#show(host: Host, room: Room): void {
		this.#stored.write(room);
		for (const seat of room.seats) this.#relayRequest(seat);
		this.guests = room.seats.map((seat) => ({ ...seat, isPresent: host.isPresent(seat) }));
		this.connection = host.connection;
		this.isTooLarge = host.isTooLarge;
	}

	/** The notice has no button, since a stray touch must not give away the GM's secrets. */
	#relayRequest({ guest, coGm }: Seat): void {
		const { notices } = this.#campaign.game;
		const hadAsked = this.guests.some((each) => each.guest === guest && each.coGm === 'asked');
		if (hadAsked === (coGm === 'asked')) return;
		const text = m.share_co_gm_asks({ code: deviceCode(guest) });
		if (!hadAsked) notices.show(text);
		else if (notices.current?.text === text) notices.dismiss();
	}
}

function hostedTable(campaign: Campaign): HostedTable {
	const { game } = campaign;
	return {
		get party() {
			return game.party;
		},
		get live() {
			return game.live;
		},
		lineUp: (hero, colour) => game.lineup.show(hero, colour),
		enlist: (member) =>
			game.changeParty({ ...game.party, members: [...game.party.members, member] }),
		startFight: () => void campaign.startFight(),
		endFight: () => campaign.endFight()
	};
}
