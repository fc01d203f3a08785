export interface CountedName {
	name: string;
	count: number;
}

/** A letter x that stands apart from the number must also stand apart from the name: "4 xorns". */
const COUNT_FIRST = /^(?<count>\d+)(?:\s*x\s+|x(?=\p{L})|\s*[×:]\s*(?=\D)|\s+)(?<name>\S.*)$/iu;
const COUNT_LAST = /^(?<name>.*?\S)(?:\s+x|\s*×)\s*(?<count>\d+)$/iu;
const TIMES_LAST = /^(?<name>.*?\S)\s+(?<count>\d+)\s*[x×]$/iu;
const IN_BRACKETS = /\s*\(([x×]\s*\d+|\d+\s*[x×])\)$/iu;

/** Reads "4 goblins", "4x goblin" and "Goblin x4". "Goblin 4" is a name, with a count of one. */
export function parseCountedName(entry: string): CountedName {
	const bare = entry.replace(IN_BRACKETS, ' $1');
	const match = COUNT_FIRST.exec(bare) ?? COUNT_LAST.exec(bare) ?? TIMES_LAST.exec(bare);
	const { name, count } = match?.groups ?? {};
	return name && count ? { name, count: Number(count) } : { name: entry, count: 1 };
}
