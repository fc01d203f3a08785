import { cardOf, GM } from '#lib/cards/cards.ts';
import type { Clock } from '#lib/clock.ts';
import { findMember } from '#lib/party/party.ts';
import { Envelopes, type Letter } from './envelope.ts';
import { grant } from './grant.ts';
import { GuestCards } from './guest-cards.ts';
import type { HostedTable } from './hosted-table.ts';
import { judge } from './judge.ts';
import {
	APPROVAL_MS,
	HEARTBEAT_MS,
	MAX_CO_GMS,
	MAX_GUESTS,
	MAX_PENDING,
	SILENCE_MS
} from './limits.ts';
import { parseMessage, reportSchema } from './message-schema.ts';
import type { Intent, Report, Seat, View } from './messages.ts';
import { nextSeq, PROTOCOL_VERSION } from './messages.ts';
import type { Room } from './room.ts';
import type { Signatures } from './signatures.ts';
import type { Connect, Connection, Transport } from './transport.ts';
import { describeTable } from './views.ts';

/** However fast the guests ask, this keeps the host within a broker's rate limit. */
const LEAST_GAP_MS = 40;
/** How long a room that was closed while offline waits for the broker, to say so. */
const FAREWELL_MS = 10 * 60_000;

export interface HostOptions {
	/** The host changes it in place. */
	room: Room;
	table: HostedTable;
	connect: Connect;
	/** The time to store the room and to redraw: it comes before a view goes out. */
	onChange(): void;
	signatures?: Signatures;
}

/** The GM's end of a shared table. The game goes on whether or not it reaches the broker. */
export class Host {
	connection: Connection = 'down';
	/** The latest view did not fit in a message. */
	isTooLarge = false;

	readonly #options: HostOptions;
	readonly #room: Room;
	readonly #table: HostedTable;
	readonly #envelopes: Envelopes;
	readonly #transport: Transport;
	readonly #clock: Clock;
	readonly #cards: GuestCards;
	readonly #removeSource: () => void;
	readonly #stopListening: () => void;
	readonly #heardAtMs = new WeakMap<Seat, number>();
	#publishedAtMs = -Infinity;
	#next: { dueMs: number; cancel: () => void } | undefined;
	#isStopped = false;

	constructor(options: HostOptions) {
		const { room, table, connect, signatures } = (this.#options = options);
		this.#room = room;
		this.#table = table;
		this.#envelopes = new Envelopes(room.invitation, room.secretKey, signatures);
		const { game } = table;
		this.#clock = game.devices.clock;
		this.#cards = new GuestCards(room.seats, this.#clock);
		this.#removeSource = game.hardware.sources.add(this.#cards);
		let seen: unknown[] = [];
		this.#stopListening = game.listen(() => {
			// The passing of time is no news.
			const now = [game.party, game.live?.fight, game.live?.cards];
			if (now.some((part, index) => part !== seen[index])) this.#announce();
			seen = now;
		});
		this.#ownUpToLostSteps();
		this.#transport = connect([this.#envelopes.topics.host], {
			onConnection: (connection) => {
				this.connection = connection;
				if (this.#isStopped) this.#sayFarewell();
				else this.#announce();
			},
			onMessage: (topic, payload) =>
				this.#envelopes.open(topic, payload, (letter) => this.#hear(letter))
		});
		this.#announce();
	}

	get hasRoomForCoGm(): boolean {
		return this.#coGms.length < MAX_CO_GMS;
	}

	get #coGms(): Seat[] {
		return this.#room.seats.filter((seat) => seat.coGm === 'approved');
	}

	isPresent(seat: Seat): boolean {
		return this.#clock.now() - (this.#heardAtMs.get(seat) ?? -Infinity) < SILENCE_MS;
	}

	/** The table has changed. Several calls in a row make one view. */
	#announce(): void {
		this.#publishBy(this.#publishedAtMs + LEAST_GAP_MS);
	}

	approve(guest: string): void {
		if (this.hasRoomForCoGm) this.#changeSeat(guest, { coGm: 'approved', hero: undefined });
	}

	/** Takes back a guest's hero, or their place as a co-GM. */
	release(guest: string): void {
		this.#changeSeat(guest, { coGm: undefined, hero: undefined });
	}

	/** Leaves the room as it is, for this host to come back to. */
	stop(): void {
		this.#stopListening();
		this.#removeSource();
		this.#isStopped = true;
		this.#next?.cancel();
		this.#transport.close();
	}

	/** Ends the room for good, and tells the guests so. */
	close(): void {
		this.#removeSource();
		this.#room.seq++;
		this.#isStopped = true;
		this.#next?.cancel();
		this.#clock.after(FAREWELL_MS, () => this.stop());
		this.#sayFarewell();
	}

	#sayFarewell(): void {
		if (this.connection !== 'up') return;
		this.#send(undefined);
		this.stop();
	}

	/** A co-GM is trusted for one evening, and not with the secrets of next month's. */
	#expireApprovals(): void {
		// A view's number is the time when it was sent.
		if (this.#clock.now() - this.#room.seq < APPROVAL_MS) return;
		for (const seat of this.#coGms) seat.coGm = undefined;
	}

	#changeSeat(guest: string, change: Partial<Seat>): void {
		Object.assign(this.#seatOf(guest) ?? {}, change);
		this.#publish();
	}

	#seatOf(guest: string): Seat | undefined {
		return this.#room.seats.find((seat) => seat.guest === guest);
	}

	#hear(letter: Letter): void {
		const parsed = parseMessage(reportSchema, letter.message);
		if (this.#isStopped || !parsed.ok) return;
		this.#expireApprovals();
		const report = parsed.value;
		const seat = this.#seatOf(letter.sender) ?? this.#admit(letter.sender, report);
		if (!seat || report.seq <= seat.heard) return;

		const nowMs = this.#clock.now();
		const isAwaited = report.hello || report.intents.length > 0 || !this.isPresent(seat);
		seat.heard = report.seq;
		this.#heardAtMs.set(seat, nowMs);
		const cardsBefore = this.#table.game.live?.cards;
		for (const card of report.cards) {
			if (card.hero === GM || findMember(this.#table.game.party, card.hero))
				this.#cards.hear(seat, report.tab, card);
		}
		this.#table.game.hardware.sources.review();
		for (const intent of report.intents) this.#answer(seat, intent);

		// A browser slows the timers of a hidden tab down, but not its messages.
		const hasNews = isAwaited || this.#table.game.live?.cards !== cardsBefore;
		if (nowMs - this.#publishedAtMs >= (hasNews ? LEAST_GAP_MS : HEARTBEAT_MS)) this.#publish();
		else if (hasNews) this.#announce();
	}

	/** A full room makes way by forgetting somebody who has left and holds nothing. */
	#admit(guest: string, { saw }: Report): Seat | undefined {
		const room = this.#room;
		if (saw < room.admitsFrom) return undefined;
		if (room.seats.length >= MAX_GUESTS) {
			const idle = room.seats.find(
				(seat) => !this.isPresent(seat) && seat.hero === undefined && seat.coGm !== 'approved'
			);
			if (!idle) return undefined;
			room.seats.splice(room.seats.indexOf(idle), 1);
			room.admitsFrom = room.seq + 1;
		}
		const seat = { guest, heard: 0, answers: [], floor: 0 };
		room.seats.push(seat);
		return seat;
	}

	#answer(seat: Seat, intent: Intent): void {
		const { id } = intent;
		if (id <= seat.floor || seat.answers.some((answer) => answer.id === id)) return;
		const refusal = judge(this.#table.game, this.#room.seats, seat, intent);
		seat.answers.push({ id, refusal });
		const forgotten = seat.answers.splice(0, seat.answers.length - MAX_PENDING);
		seat.floor = Math.max(seat.floor, ...forgotten.map((answer) => answer.id));
		if (refusal) return;

		const { party, live } = this.#table.game;
		const before = live?.journal.steps.at(-1);
		grant(this.#table, seat, intent);
		const step = live?.journal.steps.at(-1);
		if (step && step !== before && party.runningFight !== undefined) {
			const granted = { guest: seat.guest, id, fight: party.runningFight, t: step.t };
			this.#room.grantedSteps = [...this.#room.grantedSteps, granted].slice(-MAX_PENDING);
		}
		// The log is on its way to the disk, and the answer must not get there later.
		this.#options.onChange();
	}

	/** The room is stored at once and the log a moment later, so a reload can fall between the two. */
	#ownUpToLostSteps(): void {
		const { party, live } = this.#table.game;
		const savedUntil =
			live?.journal.steps.reduce((latest, step) => Math.max(latest, step?.t ?? -1), -1) ?? -1;
		for (const { guest, id, fight, t } of this.#room.grantedSteps.splice(0)) {
			const answer = this.#seatOf(guest)?.answers.find((each) => each.id === id);
			if (answer && fight === party.runningFight && t > savedUntil) answer.refusal = 'lost';
		}
	}

	#publishBy(dueMs: number): void {
		if (this.#isStopped || (this.#next && this.#next.dueMs <= dueMs)) return;
		this.#next?.cancel();
		const cancel = this.#clock.after(Math.max(0, dueMs - this.#clock.now()), () => this.#publish());
		this.#next = { dueMs, cancel };
	}

	#publish(): void {
		if (this.#isStopped) return;
		const nowMs = (this.#publishedAtMs = this.#clock.now());
		const { seats } = this.#room;
		this.#expireApprovals();
		for (const seat of seats) {
			if (seat.hero && !findMember(this.#table.game.party, seat.hero)) seat.hero = undefined;
		}
		this.#table.game.hardware.sources.review();
		this.#room.seq = nextSeq(this.#room.seq, nowMs);
		this.#options.onChange();

		const { game } = this.#table;
		const rests = this.#cards.restsOf(
			(hero, id) => game.live !== undefined && cardOf(game.live.cards, hero).source?.id === id
		);
		this.isTooLarge = false;
		this.#send(describeTable(game, seats, rests, 'players'));
		for (const { guest } of this.#coGms) {
			this.#send(describeTable(game, seats, rests, 'co-gm'), guest);
		}
		this.#next?.cancel();
		this.#next = undefined;
		this.#publishBy(nowMs + HEARTBEAT_MS);
	}

	#send(table: View['table'], coGm?: string): void {
		if (this.connection !== 'up') return;
		const { topics } = this.#envelopes;
		const topic = coGm === undefined ? topics.view : topics.coGm(coGm);
		const view: View = { version: PROTOCOL_VERSION, seq: this.#room.seq, table };
		const payload = this.#envelopes.seal(topic, view, coGm);
		if (payload) this.#transport.publish(topic, payload, { retain: coGm === undefined });
		else this.isTooLarge = true;
	}
}
