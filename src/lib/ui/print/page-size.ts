import type { Paper } from './sheets.ts';

/**
 * Prints on this paper with no margins, until the returned function is called. The rule has to be
 * made here: Safari ignores named pages, and the page's policy allows no style element.
 */
export function setPageSize(paper: Paper): () => void {
	const sheet = new CSSStyleSheet();
	sheet.replaceSync(`@page { size: ${paper}; margin: 0 }`);
	document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
	return () => {
		document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet);
	};
}
