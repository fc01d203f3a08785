const SMALLEST = 0.2;
const HALVINGS = 6;

/** Sets `--fit` on the box to the largest share, up to 1, at which nothing in it overflows. */
export function fitContent(box: HTMLElement): () => void {
	function fitsAt(share: number): boolean {
		box.style.setProperty('--fit', String(share));
		// By layout sizes: a card on its way from another lane is no overflow.
		const content = box.firstElementChild as HTMLElement;
		return content.offsetHeight <= box.clientHeight && content.offsetWidth <= box.clientWidth;
	}

	function fit(): void {
		if (fitsAt(1)) return;
		let [fitting, overflowing] = [SMALLEST, 1];
		for (let step = 0; step < HALVINGS; step++) {
			const share = (fitting + overflowing) / 2;
			if (fitsAt(share)) fitting = share;
			else overflowing = share;
		}
		fitsAt(fitting);
	}

	const sizes = new ResizeObserver(fit);
	const changes = new MutationObserver(fit);
	sizes.observe(box);
	changes.observe(box, { subtree: true, childList: true, characterData: true });
	document.fonts.addEventListener('loadingdone', fit);
	return () => {
		sizes.disconnect();
		changes.disconnect();
		document.fonts.removeEventListener('loadingdone', fit);
	};
}
