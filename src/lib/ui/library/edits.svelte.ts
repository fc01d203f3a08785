import type { Archive, EditOutcome, EditProblem } from '#lib/campaign/archive.ts';
import { m } from '#lib/messages/messages.js';
import type { Shelf } from '#lib/storage/keys.ts';
import { isolate } from '#lib/words/isolate.ts';
import type { Notices } from '../kit/notices.svelte.ts';

const PROBLEMS: Record<EditProblem, () => string> = {
	full: m.edit_full,
	unavailable: m.edit_unavailable,
	newer: m.edit_unavailable,
	unreadable: m.edit_unreadable,
	'changed-since': m.edit_changed_since
};

export interface Undoable {
	text: string;
	undo: () => void;
}

/** Tells what became of each deletion and restore, and offers to undo it while the page is open. */
export class Edits {
	undoable = $state.raw<Undoable[]>([]);

	readonly archive: Archive;
	readonly #notices: Notices;
	#isOpen = true;

	constructor(archive: Archive, notices: Notices) {
		this.archive = archive;
		this.#notices = notices;
	}

	async remove(shelf: Shelf, ids: string[], name: string): Promise<void> {
		const problem = this.report(
			await this.archive.remove(shelf, ids),
			m.deleted({ name: isolate(name) })
		);
		if (problem) this.#notices.show(m.not_deleted({ name: isolate(name), problem }));
	}

	/** Announces an edit that was made, or returns why it was not. */
	report(outcome: EditOutcome, text: string, onundone?: () => void): string | undefined {
		if (!outcome.ok) return PROBLEMS[outcome.problem]();
		const undo = async (): Promise<void> => {
			if (!this.undoable.includes(entry)) return;
			this.#withdraw(entry);
			const undone = await this.archive.undo(outcome.value);
			if (undone.ok) return onundone?.();
			if (undone.problem !== 'changed-since') this.undoable = [entry, ...this.undoable];
			this.#notices.show(m.not_undone({ problem: PROBLEMS[undone.problem]() }));
		};
		const entry = { text, undo: () => void undo() };
		this.undoable = [entry, ...this.undoable];
		this.#notices.show(text, this.#isOpen ? { label: m.undo(), run: entry.undo } : undefined);
		return undefined;
	}

	/** In a fight, the notice's Undo would be taken for the fight's own. */
	close(): void {
		this.#isOpen = false;
		for (const entry of this.undoable) this.#withdraw(entry);
	}

	#withdraw(entry: Undoable): void {
		this.undoable = this.undoable.filter((other) => other !== entry);
		if (this.#notices.current?.action?.run === entry.undo) this.#notices.dismiss();
	}
}
