/** Dialogs that lock only one frame of the page, as a tablet's leave the table around it free. */
export class FramedDialogs {
	/** The topmost comes last. */
	#open: HTMLDialogElement[] = [];
	#locked: HTMLElement[] = [];

	/** Returns a function to call once the dialog is gone. */
	show(dialog: HTMLDialogElement, frame: HTMLElement): () => void {
		// A touch outside is meant for the cards.
		dialog.setAttribute('closedby', 'none');
		const below = this.#open.at(-1);
		const scrolledPx = below?.scrollTop ?? 0;
		this.#open.push(dialog);
		this.#exposeTopmost(frame);
		dialog.show();
		frame.scrollIntoView({ block: 'start' });
		return () => {
			this.#open = this.#open.filter((other) => other !== dialog);
			this.#exposeTopmost(frame);
			below?.scrollTo(0, scrolledPx);
		};
	}

	closeTopmost(): void {
		this.#open.at(-1)?.close();
	}

	/** One dialog may stand inside another, so each level up to the frame is locked by itself. */
	#exposeTopmost(frame: HTMLElement): void {
		for (const dialog of this.#open)
			dialog.toggleAttribute('data-covered', dialog !== this.#open.at(-1));
		for (const element of this.#locked.splice(0)) element.inert = false;
		let free: HTMLElement | null | undefined = this.#open.at(-1);
		for (; free && free !== frame; free = free.parentElement) {
			for (const other of free.parentElement?.children ?? []) {
				if (other !== free && other instanceof HTMLElement) this.#locked.push(other);
			}
		}
		for (const element of this.#locked) element.inert = true;
	}
}
