/** Where each face of each card goes on paper. All lengths are in millimetres. */

export const PAPERS = {
	a4: { width: 210, height: 297 },
	letter: { width: 215.9, height: 279.4 }
};
export type Paper = keyof typeof PAPERS;
export type Binding = 'fold-over' | 'duplex';

export interface CardSize {
	width: number;
	height: number;
	/** How many fit across a sheet. */
	columns: number;
}

/** 2.5 by 3.5 inches. */
export const POKER: CardSize = { width: 63.5, height: 88.9, columns: 3 };
/** The largest of which Letter holds four. */
export const LARGE: CardSize = { width: 90, height: 116, columns: 2 };
/** A third row would leave Letter no room for cut marks. */
const ROWS = 2;

export interface Placed<Face> {
	face: Face;
	left: number;
	top: number;
	isUpsideDown: boolean;
}

export interface Sheet<Face> {
	faces: Placed<Face>[];
	/** Where the vertical and the horizontal cuts run. */
	cutsX: number[];
	cutsY: number[];
	foldY?: number;
}

/**
 * Either way, a card's back ends up head to foot with its front. That puts the two tags, each at
 * the foot of its face, at opposite ends of the card, where a phone can tell them apart.
 */
export function layOut<Face>(
	cards: readonly (readonly [front: Face, back: Face])[],
	paper: Paper,
	binding: Binding,
	card: CardSize
): Sheet<Face>[] {
	const { columns } = card;
	const x = (column: number): number =>
		PAPERS[paper].width / 2 + (column - columns / 2) * card.width;
	const y = (row: number): number => PAPERS[paper].height / 2 + (row - ROWS / 2) * card.height;
	const place = (face: Face, column: number, row: number, isUpsideDown = false): Placed<Face> => {
		return { face, left: x(column), top: y(row), isUpsideDown };
	};
	const cutsX = Array.from({ length: columns + 1 }, (_, column) => x(column));

	if (binding === 'fold-over') {
		return inBatches(cards, columns).map((batch) => ({
			faces: batch.flatMap(([front, back], column) => [
				place(front, column, 0),
				place(back, column, 1)
			]),
			cutsX: cutsX.slice(0, batch.length + 1),
			cutsY: [y(0), y(2)],
			foldY: y(1)
		}));
	}
	const cuts = { cutsX, cutsY: [y(0), y(1), y(2)] };
	const rowOf = (index: number): number => Math.floor(index / columns);
	return inBatches(cards, columns * ROWS).flatMap((batch) => [
		{ ...cuts, faces: batch.map(([front], i) => place(front, i % columns, rowOf(i))) },
		// Turning the sheet over its long edge mirrors the columns.
		{
			...cuts,
			faces: batch.map(([, back], i) => place(back, columns - 1 - (i % columns), rowOf(i), true))
		}
	]);
}

function inBatches<Item>(items: readonly Item[], size: number): Item[][] {
	return Array.from({ length: Math.ceil(items.length / size) }, (_, batch) =>
		items.slice(batch * size, (batch + 1) * size)
	);
}
