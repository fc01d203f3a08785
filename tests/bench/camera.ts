// PICTURES names a folder of pictures with a truth.json, to read in place of the rendered ones.
// PHOTOS names one in the form of AprilTag's test data: beside each .jpg, a .txt with its corners.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Canvas, createCanvas, type Image, loadImage } from '@napi-rs/canvas';
import { vec2 } from 'gl-matrix';
import { COLOURS } from '#lib/pose.ts';
import { centreOf, type Corners, type Marker, spanOf } from '#lib/sight/markers.ts';
import { viewpointOf } from '#lib/simulator/camera/viewpoint.ts';
import { Random } from '#lib/simulator/physics/random.ts';
import { installWithApt } from '../rig/install-programs.ts';
import { findOnPath } from '../rig/programs.ts';
import { byLamplight, createScanner, drawTable } from '../support/pictures.ts';
import { type Benchmark, type Figure, sum } from './figure.ts';

interface Case {
	picture: Image;
	truth: Marker[];
}

const STANDS = [
	[0.5, 45],
	[0.8, 45],
	[0.8, 25],
	[1.2, 45],
	[1.2, 30]
] as const;
const REPEATS = 3;
const STILL_FRAMES = 120;

/** The scanner beside Debian's `apriltag`, on the same pictures. Times are processor time. */
export const camera: Benchmark = async () => {
	if (!findOnPath('apriltag')) installWithApt('apriltag');
	const newScanner = await createScanner();
	const { PICTURES, PHOTOS } = process.env;
	const cases = PICTURES ? await readPictures(PICTURES) : await Promise.all(STANDS.map(render));
	const scanAll = (some: Case[]) => some.map(({ picture }) => newScanner()(picture).markers);

	const ours = score(cases, scanAll(cases));
	const theirs = runApriltag(cases);
	const ourMs = processorMs(REPEATS, () => scanAll(cases)) / cases.length;

	const still = await Promise.all([1, 2, 3].map((seed) => grainy(cases[1]!.picture, seed)));
	const scan = newScanner();
	still.concat(still).forEach(scan);
	const stillMs = processorMs(STILL_FRAMES, (frame) => scan(still[frame % still.length]!));

	const figures: Figure[] = [
		{ name: 'markers', value: sum(cases, ({ truth }) => truth.length) },
		{ name: 'found', value: ours.found, atLeast: 39 },
		{ name: 'false', value: ours.others, atMost: 0 },
		{ name: 'found by apriltag', value: score(cases, theirs.markers).found },
		{ name: 'a whole picture', value: ourMs, unit: 'ms' },
		{ name: 'a whole picture, by apriltag', value: theirs.ms, unit: 'ms' },
		{ name: 'ours over apriltag', value: ourMs / theirs.ms, atMost: 0.5 },
		{ name: 'a frame of a still table', value: stillMs, unit: 'ms' },
		{ name: 'still over whole', value: stillMs / ourMs, atMost: 0.2 }
	];
	if (!PHOTOS) return figures;
	const photos = await readPhotos(PHOTOS);
	return [
		...figures,
		{ name: 'markers in photographs', value: sum(photos, ({ truth }) => truth.length) },
		{ name: 'found', value: score(photos, scanAll(photos)).found },
		{ name: 'found by apriltag', value: score(photos, runApriltag(photos).markers).found }
	];
};

function processorMs(times: number, work: (time: number) => unknown): number {
	const before = process.cpuUsage();
	for (let time = 0; time < times; time++) work(time);
	const { user, system } = process.cpuUsage(before);
	return (user + system) / 1000 / times;
}

function score(cases: Case[], seen: Marker[][]) {
	const isSame = (a: Marker, b: Marker) =>
		a.id === b.id &&
		vec2.distance(centreOf(a.corners), centreOf(b.corners)) < spanOf(a.corners).widest / 4;
	const found = cases.flatMap(({ truth }, i) =>
		truth.filter((a) => seen[i]!.some((b) => isSame(a, b)))
	);
	return { found: found.length, others: seen.flat().length - found.length };
}

async function render(
	[distanceM, elevationDeg]: (typeof STANDS)[number],
	seed: number
): Promise<Case> {
	const random = new Random(seed);
	const cards = Array.from({ length: 8 }, (_, number) => ({
		number,
		colour: random.pick(COLOURS),
		spot: {
			x: ((number % 4) - 1.5) * 0.28 * distanceM,
			y: (number < 4 ? 0.2 : -0.16) * distanceM,
			degrees: random.between(0, 360)
		}
	}));
	const viewpoint = viewpointOf({ width: 1920, height: 1080, distanceM, elevationDeg });
	const { picture, truth } = drawTable(cards, viewpoint);
	return { picture: await asFrame(byLamplight(picture, seed)), truth };
}

/** No two frames of a real camera are the same. */
function grainy(picture: Image, seed: number): Promise<Image> {
	const pixels = pixelsOf(picture);
	const random = new Random(seed);
	for (let i = 0; i < pixels.data.length; i += 4) {
		const grain = random.normal(3);
		for (const channel of [0, 1, 2]) pixels.data[i + channel]! += grain;
	}
	const copy = createCanvas(picture.width, picture.height);
	copy.getContext('2d').putImageData(pixels, 0, 0);
	return asFrame(copy);
}

async function readCase(file: string, truth: Marker[]): Promise<Case> {
	return { picture: await loadImage(file), truth };
}

/** A camera's frame is a finished bitmap, whereas a canvas is copied whenever it is drawn. */
function asFrame(canvas: Canvas): Promise<Image> {
	return loadImage(canvas.toBuffer('image/jpeg', 95));
}

function pixelsOf(picture: Image) {
	const sheet = createCanvas(picture.width, picture.height).getContext('2d');
	sheet.drawImage(picture, 0, 0);
	return sheet.getImageData(0, 0, picture.width, picture.height);
}

function readPictures(folder: string): Promise<Case[]> {
	const truths: Record<string, Marker[]> = JSON.parse(
		readFileSync(join(folder, 'truth.json'), 'utf8')
	);
	return Promise.all(
		Object.entries(truths).map(([file, truth]) => readCase(join(folder, file), truth))
	);
}

function readPhotos(folder: string): Promise<Case[]> {
	const lists = readdirSync(folder).filter((file) => file.endsWith('.txt'));
	return Promise.all(
		lists.map((list) => {
			const lines = readFileSync(join(folder, list), 'utf8').trim().split('\n');
			const truth = lines.map((line) => markerOf(line.match(/[\d.]+/g)!.map(Number)));
			return readCase(join(folder, list.replace(/txt$/, 'jpg')), truth);
		})
	);
}

function markerOf([id, ...values]: number[]): Marker {
	return { id: id!, corners: [0, 2, 4, 6].map((i) => values.slice(i, i + 2)) as Corners };
}

/** At full resolution, on grey files that need no decoding. Its start is timed apart and taken off. */
function runApriltag(cases: Case[]): { markers: Marker[][]; ms: number } {
	const folder = mkdtempSync(join(tmpdir(), 'greenside-'));
	const files = cases.map(({ picture: { width, height }, picture }, index) => {
		const { data } = pixelsOf(picture);
		const grey = Buffer.alloc(width * height).map(
			(_, i) => 0.299 * data[4 * i]! + 0.587 * data[4 * i + 1]! + 0.114 * data[4 * i + 2]!
		);
		const file = join(folder, `${index}.pgm`);
		writeFileSync(file, Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), grey]));
		return file;
	});
	const run = (inputs: string[]) => {
		const script = 'TIMEFORMAT="%U %S"; time apriltag --vnlog --decimate 1 "$@"';
		const { stdout, stderr, status } = spawnSync('bash', ['-c', script, '-', ...inputs], {
			encoding: 'utf8'
		});
		if (status !== 0) throw new Error(`apriltag failed: ${stderr}`);
		return { stdout, ms: 1000 * sum(stderr.trim().split(/\s/).slice(-2), Number) };
	};
	const [once, often] = [run(files), run(Array.from({ length: REPEATS + 1 }, () => files).flat())];
	rmSync(folder, { recursive: true });

	const rows = once.stdout.split('\n').map((line) => line.split(' '));
	const markers = files.map((file) =>
		rows
			.filter(([path, count]) => path === file && count === '-')
			.map((row) => markerOf([row[4], ...row.slice(7)].map(Number)))
	);
	return { markers, ms: (often.ms - once.ms) / REPEATS / files.length };
}
