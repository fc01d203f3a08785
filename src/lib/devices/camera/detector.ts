/** OpenCV's detector of AprilTag 36h11 markers. */
import type { OpenCV } from '@opencvjs/web';
import type { Corners, Marker } from '#lib/sight/markers.ts';
import type { Pixels } from './picture.ts';

export type Detect = (pixels: Pixels, enlarge: number) => Marker[];

/** The package's types leave this part out. */
interface Aruco {
	DICT_APRILTAG_36h11: number;
	getPredefinedDictionary(name: number): object;
	aruco_DetectorParameters: new () => object;
	aruco_RefineParameters: new (distance: number, correction: number, allOrders: boolean) => object;
	aruco_ArucoDetector: new (...settings: [dictionary: object, detect: object, refine: object]) => {
		setDetectorParameters(settings: object): void;
		detectMarkers(image: OpenCV.Mat, corners: OpenCV.MatVector, ids: OpenCV.Mat): void;
	};
}

/** Where they differ from OpenCV's own. `npm run bench camera` shows what they do. */
const SETTINGS = {
	// Each window is one more pass over the picture.
	adaptiveThreshWinSizeMin: 7,
	adaptiveThreshWinSizeMax: 15,
	adaptiveThreshWinSizeStep: 8,
	// Less, and a dim picture's grain is traced as outlines.
	adaptiveThreshConstant: 9,
	// Blur rounds a small marker's corners, and smears each cell into the next.
	polygonalApproxAccuracyRate: 0.06,
	perspectiveRemovePixelPerCell: 6,
	perspectiveRemoveIgnoredMarginPerCell: 0.3,
	// To a fraction of a pixel.
	cornerRefinementMethod: 1
};
/** Eight cells of under two pixels cannot be read. */
const SHORTEST_OUTLINE_PX = 56;

export function createDetector(cv: typeof OpenCV): Detect {
	const aruco = cv as unknown as Aruco;
	const settings = Object.assign(new aruco.aruco_DetectorParameters(), SETTINGS);
	const detector = new aruco.aruco_ArucoDetector(
		aruco.getPredefinedDictionary(aruco.DICT_APRILTAG_36h11),
		settings,
		new aruco.aruco_RefineParameters(10, 3, true)
	);
	// These live in WebAssembly's memory, which nothing collects, so they are made once.
	const [colour, grey, ids] = [new cv.Mat(), new cv.Mat(), new cv.Mat()];
	const outlines = new cv.MatVector();

	return ({ width, height, data }, enlarge) => {
		colour.create(height, width, cv.CV_8UC4 as number);
		colour.data.set(data);
		cv.cvtColor(colour, grey, cv.COLOR_RGBA2GRAY);
		if (enlarge !== 1) cv.resize(grey, grey, new cv.Size(0, 0), enlarge, enlarge, cv.INTER_CUBIC);
		const minMarkerPerimeterRate = SHORTEST_OUTLINE_PX / Math.max(grey.cols, grey.rows);
		detector.setDetectorParameters(Object.assign(settings, { minMarkerPerimeterRate }));
		detector.detectMarkers(grey, outlines, ids);

		return Array.from(ids.data32S, (id, index) => {
			const outline = outlines.get(index);
			// OpenCV counts from a pixel's middle.
			const values = Array.from(outline.data32F, (value) => (value + 0.5) / enlarge);
			outline.delete();
			return { id, corners: [0, 2, 4, 6].map((i) => values.slice(i, i + 2)) as Corners };
		});
	};
}
