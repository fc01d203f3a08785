import type { Page } from '@playwright/test';

/** Every text on the page that a box cuts off, that spills out of its button, or that lies off the side. */
export function clippedTexts(page: Page): Promise<string[]> {
	return page.evaluate(() => {
		const root = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
		const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
		const clipped = [];
		while (walker.nextNode()) {
			const node = walker.currentNode;
			const parent = node.parentElement;
			if (!node.data.trim() || !parent.checkVisibility({ visibilityProperty: true })) continue;
			const range = new Range();
			range.selectNode(node);
			const text = range.getBoundingClientRect();
			// A line's box is taller than its letters.
			const slack = parseFloat(getComputedStyle(parent).fontSize) * 0.3;
			let isCut = text.right > innerWidth + 1 || text.left < -1;
			let scrolls = false;
			for (let box = parent; box; box = box.parentElement) {
				const style = getComputedStyle(box);
				if (style.clipPath !== 'none') {
					isCut = false;
					break;
				}
				const { left, right, top, bottom } = box.getBoundingClientRect();
				const holds = style.overflowX !== 'visible' || box.matches('button, section, li');
				scrolls ||= style.overflowY === 'auto';
				if (!holds || text.width === 0) continue;
				isCut ||= text.left < left - 1 || text.right > right + 1;
				isCut ||= !scrolls && (text.top < top - slack || text.bottom > bottom + slack);
			}
			if (isCut) clipped.push(node.data.trim());
		}
		return clipped;
	});
}
