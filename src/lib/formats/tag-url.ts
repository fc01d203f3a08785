// The URL on an NFC tag or in a QR code. firmware-protocol/README.md is its specification.
import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import { TAG_SIDES, type TagCard, type TagMatch, type TagSide } from '#lib/party/tags.ts';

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
const SIDE_LETTERS: Record<TagSide, string> = { green: 'g', red: 'r', any: 'x' };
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

	const side = TAG_SIDES.find((each) => SIDE_LETTERS[each] === letter);
	const isWhole = version === String(VERSION) && CARD_ID.test(card) && surplus.length === 0;
	return isWhole && side ? succeed({ card, side }) : fail('damaged');
}

export function makeCardUrl(appRoot: string, { card, side }: TagMatch): string {
	return makeTagUrl(appRoot, { card: card.id, side });
}

export function findCardUrl(cards: readonly TagCard[], url: string): TagMatch | undefined {
	const tag = parseTagUrl(url);
	const card = tag.ok && cards.find(({ id }) => id === tag.value.card);
	return card ? { card, side: tag.value.side } : undefined;
}
