import { describe, expect, it } from 'vitest';
import { LARGE, layOut, PAPERS, POKER } from './sheets.ts';

const cards = Array.from({ length: 7 }, (_, i) => [`front ${i}`, `back ${i}`]);

describe.each([
	['a4', POKER],
	['letter', POKER],
	['a4', LARGE],
	['letter', LARGE]
])('on %s at %j', (paper, card) => {
	const { width, height } = PAPERS[paper];
	const placesIn = (binding) =>
		new Map(
			layOut(cards, paper, binding, card).flatMap((sheet, page) =>
				sheet.faces.map((placed) => [placed.face, { ...placed, page, sheet }])
			)
		);

	it('a duplex back lies behind its front', () => {
		const places = placesIn('duplex');
		for (const [front, back] of cards.map((faces) => faces.map((face) => places.get(face)))) {
			expect([front.page % 2, back.page, back.top]).toEqual([0, front.page + 1, front.top]);
			expect(width - back.left - card.width).toBeCloseTo(front.left);
		}
	});

	it('a fold-over back meets its front at the fold', () => {
		const places = placesIn('fold-over');
		for (const [front, back] of cards.map((faces) => faces.map((face) => places.get(face)))) {
			expect([back.page, back.left, back.top]).toEqual([front.page, front.left, front.sheet.foldY]);
			expect(front.top + card.height).toBeCloseTo(back.top);
		}
	});

	it.each(['duplex', 'fold-over'])('%s cards keep clear of a printer’s margins', (binding) => {
		for (const { left, top } of placesIn(binding).values()) {
			const margins = [left, top, width - left - card.width, height - top - card.height];
			expect(Math.min(...margins)).toBeGreaterThan(9);
		}
	});
});
