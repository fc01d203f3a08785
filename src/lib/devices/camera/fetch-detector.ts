import assetUrl from 'packed-opencv?url';
import { openDetectorCache } from './detector-cache.ts';

/** For a server that does not say. */
const USUAL_BYTES = 3_800_000;

/** OpenCV's script, gzipped. It is downloaded once, and kept for use offline. */
export async function fetchDetector(onProgress: (share: number) => void): Promise<Blob> {
	const url = new URL(assetUrl, location.href).href;
	// There is no cache over plain HTTP, nor in some private windows.
	const cache = isSecureContext ? await openDetectorCache(url).catch(() => undefined) : undefined;
	const kept = await cache?.match(url);
	if (kept) {
		for (const old of (await cache?.keys()) ?? []) if (old.url !== url) await cache?.delete(old);
		return kept.blob();
	}

	const { ok, status, body, headers } = await fetch(url);
	if (!ok || !body) throw new Error(`${url} answered ${status}`);
	const total = Number(headers.get('content-length') ?? USUAL_BYTES);
	let bytes = 0;
	const counter = new TransformStream<Uint8Array, Uint8Array>({
		transform(chunk, next) {
			onProgress(Math.min(1, (bytes += chunk.length) / total));
			next.enqueue(chunk);
		}
	});
	const packed = await new Response(body.pipeThrough(counter)).blob();
	// On a full disk the camera still works today.
	await cache?.put(url, new Response(packed)).catch(() => undefined);
	return packed;
}
