/** Between a party's cards and the URLs on their tags and QR codes. */
import type { TagCard, TagMatch } from '#lib/party/tags.ts';
import { makeTagUrl, parseTagUrl } from './tag-url.ts';

export function makeCardUrl(appRoot: string, { card, side }: TagMatch): string {
	return makeTagUrl(appRoot, { card: card.id, side: side === 'any' ? 'none' : side });
}

export function findCardUrl(cards: readonly TagCard[], url: string): TagMatch | undefined {
	const tag = parseTagUrl(url);
	if (!tag.ok) return undefined;
	const { card: id, side } = tag.value;
	const card = cards.find((each) => each.id === id);
	return card && { card, side: side === 'none' ? 'any' : side };
}
