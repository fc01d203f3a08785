import { meaningOfRoll } from '#lib/cards/scans.ts';
import type { Clock } from '#lib/clock.ts';
import { randomId } from '#lib/random-id.ts';
import { findHero } from '#lib/rules/fight.ts';
import { CardRelay } from './card-relay.ts';
import { Envelopes, type Letter } from './envelope.ts';
import type { Invitation } from './invitation.ts';
import { HEARTBEAT_MS, MAX_GUESTS, MAX_PAYLOAD_BYTES, MAX_PENDING, SILENCE_MS } from './limits.ts';
import { parseMessage, viewSchema } from './message-schema.ts';
import type { GuestRequest, Intent, Refusal, Report, Seat, View } from './messages.ts';
import { nextSeq, PROTOCOL_VERSION, rollerOf } from './messages.ts';
import type { Signatures } from './signatures.ts';
import type { Connect, Connection, Transport } from './transport.ts';

/** Only a `live` view is known to be current. */
export type GuestStatus =
	'live' | 'connecting' | 'offline' | 'refused' | 'host-away' | 'full' | 'closed' | 'other-version';

/** Why a request came to nothing. `unconfirmed`: it may or may not have counted. */
export type Setback = Refusal | 'too-many' | 'unconfirmed';

/** Also how often an intent is sent again. */
const TICK_MS = 1000;
/** How long the host has to answer a new connection before it is called away. */
const GREETING_MS = 3000;
/** Leaves room for the rest of a report, at three bytes a character. */
const MAX_PENDING_CHARACTERS = MAX_PAYLOAD_BYTES / 4;

export interface GuestOptions {
	invitation: Invitation;
	secretKey: string;
	/** Those that had no answer before a reload. */
	pending?: readonly Intent[];
	connect: Connect;
	clock: Clock;
	onChange(): void;
	onGranted?(request: GuestRequest): void;
	onSetback(setback: Setback): void;
	signatures?: Signatures;
}

/** A player's, a co-GM's or a watcher's end of a shared table. */
export class Guest {
	readonly cards: CardRelay;
	view: View | undefined;
	/** Replaced, never changed in place. */
	pending: readonly Intent[];

	readonly #options: GuestOptions;
	readonly #envelopes: Envelopes;
	readonly #transport: Transport;
	readonly #tab = randomId();
	#connection: Connection | undefined;
	#connectedAtMs = 0;
	#isOtherVersion = false;
	#isStopped = false;
	#seq = 0;
	/** The latest reports, oldest first. */
	#sent: { seq: number; atMs: number }[] = [];
	/** When the latest report that the host has echoed was sent. */
	#confirmedAtMs = -Infinity;
	#waitingSinceMs = -Infinity;
	/** Ids of the latest accepted intents, in case the host has to take its word back. */
	#accepted: number[] = [];
	#cancelTick: () => void;

	constructor(options: GuestOptions) {
		const { invitation, secretKey, connect, clock, signatures } = (this.#options = options);
		this.pending = options.pending ?? [];
		this.#envelopes = new Envelopes(invitation, secretKey, signatures);
		this.cards = new CardRelay(clock, {
			onChange: () => this.#report(),
			onScan: (hero, colour) => this.request({ want: 'scan', hero, colour })
		});
		const { topics, me } = this.#envelopes;
		this.#transport = connect([topics.view, topics.coGm(me)], {
			onConnection: (connection) => {
				this.#connection = connection;
				this.#connectedAtMs = clock.now();
				this.#confirmedAtMs = -Infinity;
				this.#sent = [];
				this.#report();
			},
			onMessage: (topic, payload) =>
				this.#envelopes.open(topic, payload, (letter) => this.#hear(topic, letter))
		});
		this.#cancelTick = clock.after(TICK_MS, () => this.#tick());
	}

	get id(): string {
		return this.#envelopes.me;
	}

	get seat(): Seat | undefined {
		return this.#seatIn(this.view);
	}

	/** A view proves itself current by echoing a recent report, which no recording can do. */
	get status(): GuestStatus {
		const nowMs = this.#options.clock.now();
		if (this.#isOtherVersion) return 'other-version';
		if (this.view && !this.view.table) return 'closed';
		if (this.#connection === undefined) return 'connecting';
		if (this.#connection !== 'up') return this.#connection === 'down' ? 'offline' : 'refused';
		if (nowMs - this.#confirmedAtMs < SILENCE_MS) return 'live';
		if (nowMs - this.#connectedAtMs < GREETING_MS) return 'connecting';
		return !this.seat && this.view?.table?.seats.length === MAX_GUESTS ? 'full' : 'host-away';
	}

	/** A request has gone unanswered for longer than a working network needs. */
	get isLate(): boolean {
		return this.pending.length > 0 && this.#options.clock.now() - this.#waitingSinceMs >= TICK_MS;
	}

	/** Every request ends in the view, in a setback, or stays in `pending`. */
	request(request: GuestRequest): void {
		if (this.status === 'closed') return this.#options.onSetback('not-allowed');
		const pending = [
			...this.pending,
			{ id: this.#nextSeq(), wish: request, ...this.#sightOf(request) }
		];
		if (pending.length > MAX_PENDING || JSON.stringify(pending).length > MAX_PENDING_CHARACTERS) {
			return this.#options.onSetback('too-many');
		}
		if (this.pending.length === 0) this.#waitingSinceMs = this.#options.clock.now();
		this.pending = pending;
		this.#report();
	}

	stop(): void {
		this.#isStopped = true;
		this.#cancelTick();
		this.#transport.close();
	}

	#seatIn(view: View | undefined): Seat | undefined {
		return view?.table?.seats.find((seat) => seat.guest === this.id);
	}

	#sightOf(request: GuestRequest): Omit<Intent, 'id' | 'wish'> {
		const seen = this.view?.table?.fight;
		if (!seen) return {};
		const { fight } = seen.players;
		const roller = findHero(fight, rollerOf(request) ?? '');
		const meaning = roller && meaningOfRoll(fight, seen.cards, roller, seen.t);
		return { fight: seen.id, round: fight.round, lastStepAt: seen.lastStepAt, meaning };
	}

	#nextSeq(): number {
		const known = [this.#seq, this.seat?.heard ?? 0, this.pending.at(-1)?.id ?? 0];
		return (this.#seq = nextSeq(Math.max(...known), this.#options.clock.now()));
	}

	#tick(): void {
		const { clock } = this.#options;
		this.#cancelTick = clock.after(TICK_MS, () => this.#tick());
		// A double knock has to count even if its sensor has fallen silent.
		this.cards.feed({ kind: 'time' });
		const quietMs = clock.now() - (this.#sent.at(-1)?.atMs ?? -Infinity);
		const isUrgent = this.pending.length > 0 || this.status !== 'live';
		if (isUrgent || quietMs >= HEARTBEAT_MS) this.#report();
		else this.#options.onChange();
	}

	#report(): void {
		const { clock, invitation } = this.#options;
		this.#options.onChange();
		if (this.#connection !== 'up' || this.status === 'closed') return;
		const report: Report = {
			version: PROTOCOL_VERSION,
			seq: this.#nextSeq(),
			tab: this.#tab,
			saw: this.view?.seq ?? 0,
			hello: this.status !== 'live',
			// An id is the time when its intent was made.
			intents: this.pending.map((intent) => ({
				...intent,
				age: Math.max(0, clock.now() - intent.id) / 1000
			})),
			cards: this.cards.reports
		};
		const nowMs = clock.now();
		const recent = this.#sent.filter(({ atMs }) => nowMs - atMs < SILENCE_MS);
		this.#sent = [...recent, { seq: report.seq, atMs: nowMs }];
		const topic = this.#envelopes.topics.host;
		const payload = this.#envelopes.seal(topic, report, invitation.host);
		if (payload) this.#transport.publish(topic, payload);
	}

	#hear(topic: string, letter: Letter): void {
		if (this.#isStopped || letter.sender !== this.#options.invitation.host) return;
		const parsed = parseMessage(viewSchema, letter.message);
		if (!parsed.ok) {
			// While the host keeps answering in our version, this can only be a recording.
			this.#isOtherVersion ||= parsed.problem === 'other-version' && this.status !== 'live';
			return this.#options.onChange();
		}
		const view = parsed.value;
		const seat = this.#seatIn(view);
		const hasFullerTwin = seat?.coGm === 'approved' && topic === this.#envelopes.topics.view;
		if (hasFullerTwin || view.seq <= (this.view?.seq ?? 0)) return;

		this.view = view;
		this.#isOtherVersion = false;
		const echoed = this.#sent.findLast(({ seq }) => seq <= (seat?.heard ?? 0));
		if (echoed) this.#confirmedAtMs = echoed.atMs;
		const setbacks = this.#settle(seat);
		this.#options.onChange();
		for (const setback of setbacks) this.#options.onSetback(setback);
	}

	/** Takes the answered intents out of `pending`, and returns what went wrong with them. */
	#settle(seat: Seat | undefined): Setback[] {
		const setbacks: Setback[] = [];
		const floor = this.view?.table ? (seat?.floor ?? 0) : Infinity;
		const unanswered: Intent[] = [];
		for (const intent of this.pending) {
			const answer = seat?.answers.find(({ id }) => id === intent.id);
			if (answer && !answer.refusal) this.#options.onGranted?.(intent.wish);
			if (answer) this.#accepted.push(intent.id);
			else if (intent.id <= floor) setbacks.push('unconfirmed');
			else unanswered.push(intent);
		}
		if (unanswered.length < this.pending.length) this.pending = unanswered;

		const watched = seat?.answers.filter(({ id }) => this.#accepted.includes(id)) ?? [];
		this.#accepted = watched.flatMap(({ id, refusal }) => (refusal ? [] : [id]));
		return [...setbacks, ...watched.flatMap(({ refusal }) => refusal ?? [])];
	}
}
