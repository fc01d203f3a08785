import { describe, expect, it } from 'vitest';
import { CARD, layOut, PAPERS } from './sheets.ts';

const cards = Array.from({ length: 7 }, (_, i) => [`front ${i}`, `back ${i}`]);

describe.each(['a4', 'letter'])('on %s', (paper) => {
	const { width, height } = PAPERS[paper];
	const placesIn = (binding) =>
		new Map(
			layOut(cards, paper, binding).flatMap((sheet, page) =>
				sheet.faces.map((placed) => [placed.face, { ...placed, page, sheet }])
			)
		);

	it('a duplex back lies behind its front', () => {
		const places = placesIn('duplex');
		for (const [front, back] of cards.map((faces) => faces.map((face) => places.get(face)))) {
			expect([front.page % 2, back.page, back.top]).toEqual([0, front.page + 1, front.top]);
			expect(width - back.left - CARD.width).toBeCloseTo(front.left);
		}
	});

	it('a fold-over back meets its front at the fold', () => {
		const places = placesIn('fold-over');
		for (const [front, back] of cards.map((faces) => faces.map((face) => places.get(face)))) {
			expect([back.page, back.left, back.top]).toEqual([front.page, front.left, front.sheet.foldY]);
			expect(front.top + CARD.height).toBeCloseTo(back.top);
		}
	});

	it.each(['duplex', 'fold-over'])('%s cards keep clear of a printer’s margins', (binding) => {
		for (const { left, top } of placesIn(binding).values()) {
			const margins = [left, top, width - left - CARD.width, height - top - CARD.height];
			expect(Math.min(...margins)).toBeGreaterThan(9);
		}
	});
});
