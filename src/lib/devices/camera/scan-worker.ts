/** Runs the detector away from the page, whose policy forbids the `new Function` that OpenCV needs. */
import type { OpenCV } from '@opencvjs/web';
import { createDetector } from './detector.ts';
import { pictureOf } from './picture.ts';
import { type Frame, Scanner } from './scanner.ts';

/** First OpenCV's script, gzipped; then one picture for each `next`. */
export type ScanRequest = { detector: Blob } | { image?: ImageBitmap };
export type ScanReply = { kind: 'next' } | { kind: 'frame'; frame: Frame } | { kind: 'failed' };

const FRAME_MS = 100;

const reply = (message: ScanReply): void => postMessage(message);
let scan: ((image: ImageBitmap) => Frame) | undefined;
let askedAt = 0;

addEventListener('message', ({ data }: MessageEvent<ScanRequest>) => {
	serve(data).catch(() => reply({ kind: 'failed' }));
});

async function serve(request: ScanRequest): Promise<void> {
	if ('detector' in request) scan = await load(request.detector);
	else if (request.image && scan) {
		reply({ kind: 'frame', frame: scan(request.image) });
		request.image.close();
	}
	setTimeout(askForNext, askedAt + FRAME_MS - performance.now());
}

function askForNext(): void {
	askedAt = performance.now();
	reply({ kind: 'next' });
}

async function load(packed: Blob): Promise<(image: ImageBitmap) => Frame> {
	const script = packed.stream().pipeThrough(new DecompressionStream('gzip'));
	const headers = { 'content-type': 'text/javascript' };
	const url = URL.createObjectURL(await new Response(script, { headers }).blob());
	const module = (await import(/* @vite-ignore */ url)) as { default(): Promise<typeof OpenCV> };
	URL.revokeObjectURL(url);
	const scanner = new Scanner(createDetector(await module.default()));
	const sheet = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
	if (!sheet) throw new Error('No canvas');
	return (image) => scanner.scan(pictureOf(image, sheet));
}
