import type { TagProblem, TagReading } from '#lib/devices/nfc/tag-reader.ts';
import type { Hardware } from '#lib/game/hardware.ts';
import {
	findSerial,
	isSameOwner,
	type Owner,
	TAG_SIDES,
	type TagCard,
	type TagSide
} from '#lib/party/tags.ts';

export type TagPairingProblem =
	{ code: TagProblem | 'same-tag' } | { code: 'taken'; by: Owner; serial: string };

/** Learns a card's tags by their serial numbers. Nothing changes until all of them are known. */
export class TagPairing {
	/** The side to scan next; none once the card is paired. */
	side: TagSide | undefined;
	problem = $state.raw<TagPairingProblem>();

	readonly #hardware: Hardware;
	readonly #owner: Owner;
	#serials: TagCard['serials'] = {};

	constructor(hardware: Hardware, owner: Owner) {
		this.#hardware = hardware;
		this.#owner = owner;
		this.side = $state(owner.kind === 'hero' ? 'green' : 'any');
	}

	read(reading: TagReading): void {
		if (!this.side) return;
		if (!reading.ok) return void (this.problem = { code: reading.problem });
		const { serial } = reading.value;
		const by = findSerial(this.#hardware.paired.tagCards, serial)?.card.owner;
		if (TAG_SIDES.some((side) => this.#serials[side] === serial))
			this.problem = { code: 'same-tag' };
		else if (by && !isSameOwner(by, this.#owner)) this.problem = { code: 'taken', by, serial };
		else this.accept(serial);
	}

	/** Takes this tag for the side that was asked for, even from another card. */
	accept(serial: string, side: TagSide | undefined = this.side): void {
		if (!side) return;
		this.#serials[side] = serial;
		this.problem = undefined;
		const { green, red, any } = this.#serials;
		if (any ?? (green && red)) this.#finish();
		else this.side = green ? 'red' : 'green';
	}

	/** The card has just one tag: the one already scanned, or the next. */
	useOneTag(): void {
		const [scanned] = Object.values(this.#serials);
		this.#serials = {};
		this.side = 'any';
		this.problem = undefined;
		if (scanned) this.accept(scanned);
	}

	#finish(): void {
		this.side = undefined;
		this.#hardware.tags.pair(this.#owner, this.#serials);
	}
}
