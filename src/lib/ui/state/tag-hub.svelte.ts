import type { NfcProblem } from '#lib/devices/nfc/problem.ts';
import type { Tag, TagReader, TagReading } from '#lib/devices/nfc/tag-reader.ts';
import { findCardUrl } from '#lib/formats/tag-url.ts';
import { m } from '#lib/messages/messages.js';
import {
	findCard,
	findSerial,
	hasTags,
	type Owner,
	type TagCard,
	withTags
} from '#lib/party/tags.ts';
import { randomId } from '#lib/random-id.ts';
import { describeTagProblem } from '#lib/words/nfc-problems.ts';
import { nameOwner } from '#lib/words/owners.ts';
import type { Game } from './game.svelte.ts';

/** Keeps the NFC reader running, and hands each tag to its card, or to the dialog that wants it. */
export class TagHub {
	isScanning = $state(false);
	problem = $state<NfcProblem>();
	/** The serial number of an unknown tag that the GM has agreed to pair. */
	stranger = $state<string>();

	readonly #game: Game;
	#reader: Promise<TagReader> | undefined;
	#captor: ((reading: TagReading) => void) | undefined;
	#hasResumed = false;

	constructor(game: Game) {
		this.#game = game;
	}

	get isUsed(): boolean {
		return this.#game.party.tagCards.some(hasTags);
	}

	reader(): Promise<TagReader> {
		return (this.#reader ??= this.#game.devices.loadTagReader().then((reader) => {
			reader.listen((reading) => this.#hear(reading));
			return reader;
		}));
	}

	/** The first time, this has to follow a user's gesture. */
	async start(): Promise<void> {
		if (this.isScanning) return;
		const started = await (await this.reader()).start();
		this.isScanning = started.ok;
		this.problem = started.ok ? undefined : started.problem;
	}

	/** Scans without being asked where that is allowed, and stops when another tab owns the table. */
	async sync(): Promise<void> {
		if (!this.#game.isActive) {
			this.isScanning = this.#hasResumed = false;
			return (await this.#reader)?.stop();
		}
		if (this.#hasResumed || !this.isUsed || this.#game.devices.nfcProblem) return;
		this.#hasResumed = true;
		if (await (await this.reader()).isPermitted()) await this.start();
	}

	/** Sends readings to `captor` instead of the fight, until the returned function is called. */
	capture(captor: (reading: TagReading) => void): () => void {
		this.#captor = captor;
		return () => {
			if (this.#captor === captor) this.#captor = undefined;
		};
	}

	pair(owner: Owner, serials: TagCard['serials']): void {
		const { party } = this.#game;
		this.#game.changeParty({
			...party,
			tagCards: withTags(party.tagCards, owner, serials, randomId())
		});
	}

	/** Forgets a card's tags, and offers to undo that. */
	remove(owner: Owner): void {
		const { party, notices } = this.#game;
		const { serials = {} } = findCard(party.tagCards, owner) ?? {};
		this.pair(owner, {});
		notices.show(m.tags_removed({ name: nameOwner(party, owner) }), {
			label: m.undo(),
			run: () => this.#game.party.id === party.id && this.pair(owner, serials)
		});
	}

	#hear(reading: TagReading): void {
		if (this.#captor) this.#captor(reading);
		else if (reading.ok) this.#use(reading.value);
		else this.#game.notices.show(describeTagProblem(reading.problem));
	}

	#use({ serial, url }: Tag): void {
		const { tagCards } = this.#game.party;
		// The serial number comes first: a tag that was moved to another card keeps its old URL.
		const match = findSerial(tagCards, serial) ?? findCardUrl(tagCards, url ?? '');
		if (match) return this.#game.scans.apply(match);
		this.#game.notices.show(m.tag_unknown(), {
			label: m.tag_pair_it(),
			run: () => (this.stranger = serial)
		});
	}
}
