import { AprilTagFamily } from 'apriltag';
import family from 'apriltag/families/36h11.json' with { type: 'json' };

/** A marker's side in cells, with the white border of one cell around its black square. */
export const MARKER_CELLS = family.size;
export const BLACK_SHARE = (MARKER_CELLS - 2) / MARKER_CELLS;

/** The black cells as an SVG path, one unit a cell. One path, so that no seams show between them. */
export function markerPath(id: number): string {
	// The AprilTag library draws its markers upside down to OpenCV, whose top left is ours.
	const rows = new AprilTagFamily(family).render(id).toReversed();
	const cells = rows.flatMap((row, y) =>
		row.toReversed().map((cell, x) => (cell === 'b' ? `M${x} ${y}h1v1h-1z` : ''))
	);
	return cells.join('');
}
