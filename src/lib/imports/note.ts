import type { Draft } from './draft.ts';
import type { Entry } from './entry.ts';
import { addDetails, parseDetails, parsePhrase, type Phrase } from './grammar.ts';
import { parseSide } from './keywords.ts';
import { parseMarkdown, titleIn } from './markdown.ts';
import {
	hasStats,
	isAboutStory,
	isCreature,
	isPlainlyCreature,
	isSceneLabel,
	isStatBlockTitle,
	isWordy,
	type Topic
} from './note-words.ts';
import { holdsEncounters, readCode } from './obsidian.ts';
import {
	type Heading,
	type Listing,
	outline,
	type Part,
	startsWithStat,
	TITLE_RANK
} from './outline.ts';
import type { Section } from './section.ts';
import { readRows } from './table.ts';

/** A heading that holds for the lines being read. */
interface Scope extends Heading {
	section?: Section;
	/** Set if it heads a stat block. */
	creature?: Phrase;
	hasItems?: boolean;
}

/**
 * Reads a plain list or a Markdown note. In a list each line is a name. Among prose a line needs a
 * reason to be taken: a heading that names its side, or a count or a trait in its list.
 */
export function readNote(text: string, draft: Draft): void {
	const parts = outline(parseMarkdown(text));
	const reader = new NoteReader(draft, parts);
	for (const run of runsOf(parts)) reader.read(run);
	reader.finish();
}

/** The lines of one list stay together. Every other part stands alone. */
function runsOf(parts: Part[]): (Listing[] | Exclude<Part, Listing>)[] {
	const runs: ReturnType<typeof runsOf> = [];
	for (const [at, part] of parts.entries()) {
		const [run, last] = [runs.at(-1), parts[at - 1]];
		if (part.kind !== 'listing') runs.push(part);
		else if (Array.isArray(run) && last?.kind === 'listing' && follows(part, last, parts[at - 2]))
			run.push(part);
		else runs.push([part]);
	}
	return runs;
}

function follows(line: Listing, last: Listing, beforeLast?: Part): boolean {
	const isAfterLabel = beforeLast?.kind === 'heading' && beforeLast.isInline;
	return !isAfterLabel && (line.line === last.line + 1 || (line.isItem && last.isItem));
}

function isProse(part: Part): boolean {
	if (part.kind === 'listing') return part.phrases.length === 0 || part.isLabelled;
	return part.kind !== 'heading' || part.topic === 'other';
}

/** As in a paragraph that only starts like a creature: "2 **doors** lead out of the hall and…". */
function hasLongRemark({ note = '', hp }: Phrase): boolean {
	return !hp && isWordy(note);
}

/** Whether a line shows by itself that it lists creatures. */
function hasReason({ phrases, isItem }: Listing): boolean {
	const isPlain = phrases.every(isPlainlyCreature) && (isItem || !phrases.some(hasLongRemark));
	return isPlain && phrases.filter(hasStats).length * 2 >= Math.max(1, phrases.length);
}

class NoteReader {
	readonly #draft: Draft;
	readonly #isList: boolean;
	readonly #hasProse: boolean;
	/** A note that spells its encounters out for a tracker mostly repeats them in its text. */
	readonly #hasTracker: boolean;
	readonly #noteTitle: string | undefined;
	readonly #top: Scope = { kind: 'heading', line: 0, text: '', rank: 0 };
	readonly #taken: { section: Section; entry: Phrase }[] = [];
	readonly #possibleNames: Scope[] = [];
	#scopes: Scope[] = [this.#top];
	/** The last creature, and how far its line was indented. */
	#above: { entry: Phrase; indent: number } | undefined;

	constructor(draft: Draft, parts: Part[]) {
		this.#draft = draft;
		const lines = parts.filter(({ kind }) => kind === 'listing');
		// One odd line does not make prose of a list.
		const odd = parts.filter(isProse);
		const isOneOdd = odd.length === 1 && odd[0]?.kind === 'listing' && lines.length > 3;
		this.#isList = odd.length === 0 || isOneOdd;
		this.#hasProse = odd.some(({ kind }) => kind !== 'table');
		this.#hasTracker = parts.some((part) => part.kind === 'code' && holdsEncounters(part));
		this.#noteTitle = parts[0]?.kind === 'code' ? titleIn(parts[0]) : undefined;
	}

	read(run: ReturnType<typeof runsOf>[number]): void {
		if (Array.isArray(run)) {
			const isOfCreatures = run.filter(hasReason).length * 3 >= run.length;
			for (const line of run) this.#readLine(line, isOfCreatures);
			return;
		}
		this.#above = undefined;
		if (run.kind === 'heading') this.#enter(run);
		else if (run.kind === 'code') readCode(run, this.#title.text, this.#draft);
		else {
			const setting = { title: this.#title.text, topic: this.#topic, isAmongProse: this.#hasProse };
			readRows(run.rows, this.#draft, setting);
		}
	}

	/** Entries wait until now, since the lines below one may add to it. */
	finish(): void {
		for (const scope of this.#possibleNames) {
			if (!scope.section && !scope.creature) this.#draft.leaveOut(scope, 'no-creature');
		}
		const tracked = this.#hasTracker ? this.#draft.listNames() : new Set();
		for (const { section, entry } of this.#taken) {
			const name = entry.name.toLowerCase();
			if (tracked.has(name) || tracked.has(name.replace(/s$/, '')))
				this.#draft.leaveOut({ ...entry, encounter: section.name }, 'repeated');
			else this.#draft.add(section, entry);
		}
	}

	/** The innermost heading that says more than a side. */
	get #title(): Scope {
		const isTitle = ({ topic, creature, isSentence, text }: Scope): boolean =>
			!creature && !isSentence && !isStatBlockTitle(text) && (!topic || topic === 'fight');
		return this.#scopes.findLast(isTitle) ?? this.#top;
	}

	/** "Heroes" and "Loot" hold only up to the next heading, while "Enemies" may have waves below it. */
	get #topic(): Topic | undefined {
		if (this.#scopes.some(({ creature }) => creature)) return 'other';
		const { topic } = this.#scopes.at(-1) ?? {};
		if (topic && topic !== 'fight') return topic;
		const outer = this.#scopes.findLast((scope) => scope.topic && scope.topic !== 'fight');
		if (outer?.topic === 'allies' || (outer?.topic === 'other' && !topic)) return outer.topic;
		if (outer?.topic !== 'enemies') return topic;
		return this.#isList ? 'enemies' : 'fight';
	}

	#enter(heading: Heading): void {
		const wasEnemies = this.#topic === 'enemies';
		if (heading.topic === 'heroes') this.#dropTitle();
		this.#scopes = this.#scopes.filter(({ rank }) => rank < heading.rank);
		const scope: Scope = { ...heading };
		if (!this.#isList && isAboutStory(scope.text)) scope.topic = undefined;
		// In a list, "Cave:" below "Enemies:" still lists enemies.
		if (this.#isList && wasEnemies && !scope.topic) scope.topic = 'fight';
		const outer = this.#scopes.at(-1)?.topic;
		this.#scopes.push(scope);
		if (scope.topic || scope.isInline || (outer !== 'enemies' && outer !== 'heroes')) return;
		// Under a side, a heading may be a creature's own.
		const phrase = parsePhrase(scope.text);
		if (hasStats(phrase) && isPlainlyCreature(phrase)) this.#makeCreature(scope, phrase);
		else this.#possibleNames.push(scope);
	}

	/** Nobody lists one hero above "Heroes:", so a lone name there was the title of the list. */
	#dropTitle(): void {
		const [only, ...more] = this.#taken.slice(0, 2).map(({ entry }) => entry);
		if (!only || more.length > 0 || hasStats(only) || this.#draft.chosenSide === 'enemies') return;
		this.#taken.pop();
		this.#draft.leaveOut(only, 'no-creature');
	}

	#readLine(line: Listing, isOfCreatures: boolean): void {
		this.#leaveScopes(line);
		const scope = this.#scopes.at(-1) ?? this.#top;
		if (this.#addToAbove(line) || this.#addToHeading(line, scope)) return;
		scope.hasItems ||= line.isItem;

		const topic = this.#topic;
		const phrases =
			topic === 'heroes' && line.isItem ? withoutEpithets(line.phrases) : line.phrases;
		this.#above = undefined;
		if (phrases.length === 0 || !this.#takes(line, isOfCreatures)) {
			const text =
				scope.isInline && scope.line === line.line ? `${scope.text}: ${line.text}` : line.text;
			return this.#draft.leaveOut(
				{ text, line: line.line, encounter: this.#title.text },
				'no-creature'
			);
		}
		const side = topic === 'fight' ? this.#fightSide(line) : parseSide(topic);
		for (const phrase of phrases) {
			this.#above = { entry: this.#take(phrase, line.line, side), indent: line.indent };
		}
	}

	/** A label ends with its line or its list, unless the whole text is a list. */
	#leaveScopes({ line, indent, isItem }: Listing): void {
		this.#scopes = this.#scopes.filter((scope) => {
			if (scope.rank < TITLE_RANK || scope.line === line || scope.creature) return true;
			if (scope.indent !== undefined) return indent > scope.indent;
			return this.#isList || !(scope.isInline || (scope.hasItems && !isItem && indent === 0));
		});
	}

	#takes(line: Listing, isOfCreatures: boolean): boolean {
		const topic = this.#topic;
		const isListed = line.isItem || this.#scopes.at(-1)?.line === line.line;
		if (topic === 'other') return false;
		const isBrief = line.phrases.every((each) => isPlainlyCreature(each) && !hasLongRemark(each));
		if (topic && topic !== 'fight') return this.#isList || isListed || line.isLabelled || isBrief;
		if (line.isLabelled) return line.phrases.some(({ doubt }) => doubt);
		if (this.#isList) return true;
		if (this.#isSceneTitle(line)) return false;
		if (!line.phrases.every(isPlainlyCreature) || (this.#hasTracker && topic !== 'fight'))
			return false;
		if (!isListed) return hasReason(line) || (isOfCreatures && topic === 'fight' && isBrief);
		return topic === 'fight' || hasReason(line) || isOfCreatures;
	}

	/** What follows the label in "Encounter: Highway Robbery". */
	#isSceneTitle({ line, phrases }: Listing): boolean {
		const label = this.#scopes.at(-1);
		return (
			label?.line === line &&
			isSceneLabel(label.text) &&
			phrases.length === 1 &&
			!phrases.some(hasStats)
		);
	}

	/** A list headed "Ambush" may yet be one of heroes, if the user says so. */
	#fightSide({ phrases }: Listing): Entry['side'] {
		return phrases.some(hasStats) ? 'enemies' : (this.#draft.chosenSide ?? 'enemies');
	}

	/** Indented lines, and stats on the next line, describe the creature above. */
	#addToAbove({ text, indent, phrases }: Listing): boolean {
		if (!this.#above) return false;
		const isStat = startsWithStat(text);
		const isCounted = phrases.some(({ count }) => count !== undefined);
		if (!isStat && (indent <= this.#above.indent + 1 || isCounted)) return false;
		addDetails(this.#above.entry, {
			...parseDetails(text.replaceAll('|', ',')),
			doubt: this.#above.entry.doubt
		});
		return true;
	}

	/** Hit points or armour right under a heading make it the name of a stat block. */
	#addToHeading(line: Listing, scope: Scope): boolean {
		const { text } = line;
		if (scope === this.#top || !startsWithStat(text)) return false;
		if (isStatBlockTitle(scope.text) && !scope.creature) {
			const outer = this.#scopes[this.#scopes.indexOf(scope) - 1] ?? this.#top;
			if (outer !== this.#top) return this.#addToHeading(line, outer);
			scope.text = this.#noteTitle ?? scope.text;
		}
		const phrase = parsePhrase(scope.text);
		if ((scope.topic && scope.topic !== 'fight') || !isCreature(phrase)) return false;
		const creature = scope.creature ?? this.#makeCreature(scope, phrase);
		const { hp, ac } = parseDetails(text.replaceAll('|', ','));
		creature.hp ??= hp;
		creature.ac ??= ac;
		return true;
	}

	#makeCreature(scope: Scope, phrase: Phrase): Phrase {
		const side = parseSide(this.#scopes.at(-2)?.topic) ?? this.#draft.chosenSide ?? 'enemies';
		// Set first, so that the heading no longer counts as the title of the encounter.
		scope.creature = phrase;
		return (scope.creature = this.#take(phrase, scope.line, side));
	}

	#take(phrase: Phrase, line: number, side: Entry['side']): Phrase {
		const title = this.#title;
		title.section ??= this.#draft.open(title.text);
		const entry = { ...phrase, side: phrase.side ?? side, line };
		this.#taken.push({ section: title.section, entry });
		return entry;
	}
}

/** The bullet "Alda, elven ranger" is one hero. */
function withoutEpithets(phrases: Phrase[]): Phrase[] {
	const isCapital = ({ name }: Phrase): boolean => /^\p{Lu}/u.test(name);
	const [first] = phrases;
	if (!first || !isCapital(first)) return phrases;
	const epithets = phrases.filter((phrase) => !isCapital(phrase)).map(({ text }) => text);
	return [addDetails(first, { note: epithets.join(', ') }), ...phrases.slice(1).filter(isCapital)];
}
