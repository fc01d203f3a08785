import type { Camera, CameraEvent, CameraProblem } from './camera.ts';
import { fetchDetector } from './fetch-detector.ts';
import type { ScanReply, ScanRequest } from './scan-worker.ts';
import { type OpenLens, openWebLens } from './web-lens.ts';

export function webCamera(openLens: OpenLens = openWebLens): Camera {
	return {
		watch(lens, listener) {
			const watch = new Watch(listener);
			void watch.start(openLens, lens);
			return () => watch.stop();
		}
	};
}

/** One lens, from its opening to its closing. Its pictures go to the worker and nowhere else. */
class Watch {
	readonly #listener: (event: CameraEvent) => void;
	readonly #video = Object.assign(document.createElement('video'), {
		muted: true,
		playsInline: true
	});
	#track: MediaStreamTrack | undefined;
	#worker: Worker | undefined;
	#isStopped = false;

	constructor(listener: (event: CameraEvent) => void) {
		this.#listener = listener;
	}

	async start(openLens: OpenLens, lens: string | undefined): Promise<void> {
		if (!('OffscreenCanvas' in globalThis && 'DecompressionStream' in globalThis))
			return this.#fail('unsupported');
		const opened = await openLens(lens);
		if (!opened.ok) return this.#fail(opened.problem);
		const { stream } = opened.value;
		this.#track = stream.getVideoTracks()[0];
		if (this.#isStopped) return this.stop();
		this.#track?.addEventListener('ended', () => this.#fail('unplugged'));
		this.#video.srcObject = stream;
		this.#tell({ kind: 'open', ...opened.value });

		try {
			this.#startWorker(await fetchDetector((share) => this.#tell({ kind: 'loading', share })));
		} catch {
			this.#fail('no-detector');
		}
	}

	stop(): void {
		this.#isStopped = true;
		this.#track?.stop();
		this.#worker?.terminate();
		this.#video.srcObject = null;
	}

	#startWorker(detector: Blob): void {
		if (this.#isStopped) return;
		const worker = new Worker(new URL('scan-worker.ts', import.meta.url), { type: 'module' });
		this.#worker = worker;
		worker.addEventListener('error', () => this.#fail('no-detector'));
		worker.addEventListener('message', ({ data }: MessageEvent<ScanReply>) => {
			if (data.kind === 'frame') this.#tell(data);
			else if (data.kind === 'failed') this.#fail('no-detector');
			else void this.#grab().then((image) => this.#ask({ image }, image ? [image] : []));
		});
		this.#ask({ detector }, []);
	}

	#ask(request: ScanRequest, transfer: Transferable[]): void {
		this.#worker?.postMessage(request, transfer);
	}

	async #grab(): Promise<ImageBitmap | undefined> {
		// Phones blind a hidden tab's camera, and any browser may freeze its video.
		if (document.hidden || this.#track?.muted) {
			this.#tell({ kind: 'problem', problem: document.hidden ? 'hidden' : 'busy' });
			return undefined;
		}
		try {
			if (this.#video.paused) await this.#video.play();
			return await createImageBitmap(this.#video);
		} catch {
			// It has no picture yet.
			return undefined;
		}
	}

	#tell(event: CameraEvent): void {
		if (!this.#isStopped) this.#listener(event);
	}

	#fail(problem: CameraProblem): void {
		this.#tell({ kind: 'problem', problem });
		this.stop();
	}
}
