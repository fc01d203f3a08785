import type { Draft } from './draft.ts';
import { fold } from './keywords.ts';
import { refuse } from './problems.ts';
import { dig, excerpt, itemsOf, textOf } from './values.ts';

const SMALL_WORDS = new Set(['a', 'an', 'and', 'in', 'of', 'on', 'the', 'to', 'with']);

/** Lists of spells and items have the same shape, under another file type. Old files have none. */
export function isFiveETools(data: unknown): boolean {
	const fileType = dig(data, 'fileType');
	if (fileType !== undefined)
		return /^(?:encounter|bestiarysublist)(?:saves)?$/.test(fold(fileType));
	return creaturesOf(data).some((item) => dig(item, 'h') !== undefined);
}

/** One list, or each of those that "Export All" saves. */
export function readFiveETools(data: unknown, draft: Draft): void {
	const saves = itemsOf(dig(data, 'saves')).map((save) => dig(save, 'entity'));
	for (const list of saves.length > 0 ? saves : [data]) readList(list, draft);
}

function readList(data: unknown, draft: Draft): void {
	for (const player of playersOf(data)) {
		const name = textOf(dig(player, 'name') ?? dig(player, 'entity', 'name') ?? dig(player, 'n'));
		// The encounter builder needs only their levels, so players often have no names.
		if (name !== '') draft.addHeroOnce(name);
	}
	const section = draft.open(dig(data, 'name'));
	for (const item of creaturesOf(data)) {
		draft.add(section, { name: nameIn(dig(item, 'h')), count: dig(item, 'c'), side: 'enemies' });
	}
}

function creaturesOf(data: unknown): unknown[] {
	return itemsOf(dig(data, 'items') ?? dig(data, 'l', 'items'));
}

/** Newest layout first. */
function playersOf(data: unknown): unknown[] {
	const party = dig(data, 'statePartyComps', 'customAdvanced', 'state') ?? data;
	return itemsOf(dig(party, 'playersAdvanced') ?? dig(data, 'd'));
}

/** "will-o'-wisp%20of%20doom_mm" is a name in lower case, then its source book. */
function nameIn(hash: unknown): string {
	const text = textOf(hash);
	const sourceAt = text.lastIndexOf('_');
	try {
		return capitalise(decodeURIComponent(sourceAt < 0 ? text : text.slice(0, sourceAt)));
	} catch {
		refuse({ code: 'damaged-entry', text: excerpt(hash) });
	}
}

function capitalise(name: string): string {
	return name.replace(/(?<=^|[ (])\p{L}+/gu, (word, at: number) =>
		at > 0 && SMALL_WORDS.has(word) ? word : word.charAt(0).toUpperCase() + word.slice(1)
	);
}
