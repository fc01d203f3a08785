import { type Card, cardOf, createCards } from '#lib/cards/cards.ts';
import type { LinkEvent } from '#lib/devices/bluetooth/link.ts';
import type { TagReading } from '#lib/devices/nfc/tag-reader.ts';
import type { Hardware } from '#lib/game/hardware.ts';
import { LiveTable } from '#lib/game/live-table.ts';
import type { Member } from '#lib/party/party.ts';
import { findCard, findSerial, TAG_SIDES, type TagCard } from '#lib/party/tags.ts';
import { createFight } from '#lib/rules/fight.ts';
import { watch } from '../../kit/watch.ts';
import {
	type Advice,
	advise,
	type Attempt,
	judgeMove,
	judgeScan,
	type Stage,
	TRIES,
	type Verdict
} from './verdicts.ts';

/** Tries one hero's sensor or tags on a table of its own, which also records the trace. */
export class HardwareCheck {
	/** False between stages, so that an eleventh try is not held against the next. */
	isCounting = $state(false);
	attempts = $state.raw<Attempt[]>([]);

	readonly #table: LiveTable;
	readonly #hero: string;
	readonly #tagCard: TagCard | undefined;
	readonly #stops: (() => void)[] = [];
	#stagesDone = $state(0);
	#linkLosses = $state(0);

	constructor(hardware: Hardware, member: Member, device: 'sensor' | 'tag') {
		const { clock } = hardware.devices;
		const { id, name } = member;
		const start = createFight('sequential', [{ id, name, colour: 'green' }], []);
		const log = { start, steps: [], position: 0 };
		this.#table = watch(
			new LiveTable({ log, cards: createCards(), clock, startedAt: clock.now() })
		);
		this.#hero = id;
		if (device === 'sensor') {
			this.#watchSensor(hardware, member);
		} else {
			this.#tagCard = findCard(hardware.paired.tagCards, { kind: 'hero', id });
			this.#stops.push(hardware.tags.capture((reading) => this.#readTag(reading)));
			void hardware.tags.start();
		}
	}

	get stages(): Stage[] {
		if (this.#tagCard) return TAG_SIDES.filter((side) => this.#tagCard?.serials[side]);
		return ['flip', this.#card.source?.sees === 'face' ? 'knock' : 'tap'];
	}

	/** None once the check is over. */
	get stage(): Stage | undefined {
		return this.stages[this.#stagesDone];
	}

	/** A move can be seen only after the sensor has seen the card at rest. */
	get isReady(): boolean {
		return this.#tagCard !== undefined || this.#card.pose !== undefined;
	}

	get advice(): Advice[] {
		return advise(this.attempts, this.#linkLosses);
	}

	verdictsOf(stage: Stage): Verdict[] {
		return this.attempts.filter((each) => each.stage === stage).map(({ verdict }) => verdict);
	}

	/** Only the user can report a `missed` try. */
	count(verdict: Verdict): void {
		const { stage } = this;
		if (!stage || !this.isCounting) return;
		this.attempts = [...this.attempts, { stage, verdict }];
		if (this.verdictsOf(stage).length === TRIES) this.endStage();
	}

	endStage(): void {
		this.isCounting = false;
		this.#stagesDone++;
	}

	trace(): string {
		return this.#table.trace();
	}

	close(): void {
		for (const stop of this.#stops.splice(0)) stop();
	}

	get #card(): Card {
		return cardOf(this.#table.cards, this.#hero);
	}

	#watchSensor({ table, sensors }: Hardware, member: Member): void {
		const link = sensors.of(member)?.link;
		if (!member.sensor || !link) return;
		// Paused, the fight goes on following the card, so however it is left lying is no move either.
		if (table.view && !table.view.cards.paused) {
			table.say({ do: 'pause' });
			this.#stops.push(() => table.say({ do: 'resume' }));
		}
		const { input, greenUp, edge } = member.sensor;
		this.#table.say({ do: 'pair', hero: this.#hero, setup: { input, greenUp, edge } });
		this.#stops.push(link.listen((event) => this.#readLink(event, link.status === 'up')));
	}

	#readLink(event: LinkEvent, up: boolean): void {
		const hero = this.#hero;
		if (event.kind === 'status') {
			if (!up && this.stage) this.#linkLosses++;
			return void this.#table.feed({ kind: 'link', hero, up });
		}
		if (event.kind !== 'packet') return;
		const before = this.#card;
		const { bytes, characteristic } = event.packet;
		const answer = this.#table.feed({ kind: 'packet', hero, bytes, characteristic });
		const { pose } = this.#card;
		if (!this.stage || !before.pose || !pose) return;
		const isKnock = this.stage === 'knock' && answer.verdict !== undefined;
		const verdict = isKnock ? 'right' : judgeMove(this.stage, before.pose, pose);
		if (verdict) this.count(verdict);
	}

	#readTag(reading: TagReading): void {
		if (!this.#tagCard || !this.stage) return;
		const side = reading.ok && findSerial([this.#tagCard], reading.value.serial)?.side;
		if (side && side !== 'any') this.#table.feed({ kind: 'scan', hero: this.#hero, colour: side });
		this.count(judgeScan(this.stage, this.#tagCard, reading));
	}
}
