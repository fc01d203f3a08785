// The URL on an NFC tag or in a QR code. firmware-protocol/README.md is its specification.
import type { Face } from '#lib/motion/types.ts';
import { fail, succeed, type Outcome } from '#lib/outcome.ts';

/** `none` is for a card with one tag, an enemy's tag or one of the GM's. */
export type TagSide = Face | 'none';

export interface TagIdentity {
	card: string;
	side: TagSide;
}

export type TagUrlProblem =
	/** Some other link. */
	| 'foreign'
	/** Update the app. */
	| 'newer-version'
	/** Write the tag or print the code again. */
	| 'damaged';

const VERSION = 1;
const PATH = 'scan/';
const SIDES: TagSide[] = ['green', 'red', 'none'];
const SIDE_LETTERS: Record<TagSide, string> = { green: 'g', red: 'r', none: 'x' };
const CARD_ID = /^[a-z0-9]{10}$/;

/** `appRoot` is the absolute address of the app's start page. */
export function makeTagUrl(appRoot: string, { card, side }: TagIdentity): string {
	const { origin, pathname } = new URL(appRoot);
	const folder = pathname.endsWith('/') ? pathname : `${pathname}/`;
	return `${origin}${folder}${PATH}#${VERSION}.${card}.${SIDE_LETTERS[side]}`;
}

/** Takes any app root, so that a tag stays good when the app moves to another address. */
export function parseTagUrl(url: string): Outcome<TagIdentity, TagUrlProblem> {
	const [, fragment] = /^https?:\/\/[^?#]+\/scan\/?(?:\?[^#]*)?#(.*)$/i.exec(url) ?? [];
	const [version = '', card = '', letter, ...surplus] = fragment?.split('.') ?? [];
	if (!/^\d+$/.test(version)) return fail('foreign');
	if (Number(version) > VERSION) return fail('newer-version');

	const side = SIDES.find((each) => SIDE_LETTERS[each] === letter);
	const isWhole = version === String(VERSION) && CARD_ID.test(card) && surplus.length === 0;
	return isWhole && side ? succeed({ card, side }) : fail('damaged');
}
