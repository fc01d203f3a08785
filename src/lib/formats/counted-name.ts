export interface CountedName {
	name: string;
	count: number;
}

const COUNT_FIRST = /^(?<count>\d+)(?:\s*[x×]\s+|\s*×|\s+)(?<name>\S.*)$/iu;
const COUNT_LAST = /^(?<name>.*?\S)(?:\s+x|\s*×)\s*(?<count>\d+)$/iu;

/** Reads "4 goblins", "4x goblin" and "Goblin x4". "Goblin 4" is a name, with a count of one. */
export function parseCountedName(entry: string): CountedName {
	const { name, count } = (COUNT_FIRST.exec(entry) ?? COUNT_LAST.exec(entry))?.groups ?? {};
	return name && count ? { name, count: Number(count) } : { name: entry, count: 1 };
}
