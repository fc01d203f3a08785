const { compare } = new Intl.Collator(undefined, { numeric: true });

interface Named {
	name: string;
}

/** Items in the order of their names, with those prepared for a search at each keystroke. */
export class NameIndex<Item extends Named> {
	readonly all: readonly Item[];
	readonly #rows: { item: Item; words: string }[];

	constructor(items: readonly Item[]) {
		this.all = items.toSorted((one, other) => compare(one.name, other.name));
		this.#rows = this.all.map((item) => ({ item, words: wordsOf(item.name) }));
	}

	/** Those that hold every typed word: first where it starts the name, and then where it starts a word. */
	search(typed: string): Item[] {
		const query = wordsOf(typed);
		const parts = query.split(' ').filter(Boolean);
		if (parts.length === 0 && typed.trim() !== '')
			return this.all.filter(({ name }) => name.includes(typed.trim()));
		const ranks: [Item[], Item[], Item[]] = [[], [], []];
		for (const { item, words } of this.#rows) {
			if (!parts.every((part) => words.includes(part))) continue;
			const startsWords = parts.every((part) => words.includes(` ${part}`));
			ranks[words.startsWith(query) ? 0 : startsWords ? 1 : 2].push(item);
		}
		return ranks.flat();
	}
}

/** Without case, accents and punctuation, and with a space before each word. */
function wordsOf(text: string): string {
	const plain = text
		.normalize('NFKD')
		.toLowerCase()
		.replace(/[\p{M}'’]/gu, '');
	return ` ${plain.replace(/[\s\p{P}]+/gu, ' ').trim()}`;
}
