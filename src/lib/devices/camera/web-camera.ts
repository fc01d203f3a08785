import type { Camera, CameraEvent, CameraProblem } from './camera.ts';
import type { ScanReply, ScanRequest } from './scan-worker.ts';
import type { Frame, Wanted } from './scanner.ts';
import { type OpenLens, openWebLens } from './web-lens.ts';

/** Even a camera in the dark gives a new picture sooner. */
const FROZEN_MS = 2500;
/** A camera that has stopped is opened again this often, until it works. Some take seconds to start. */
const RETRY_MS = 6000;
/** After a screen lock, an installed app on iOS may get only the last two. */
const WAKINGS = ['visibilitychange', 'focus', 'pageshow'];

export function webCamera(openLens: OpenLens = openWebLens): Camera {
	return {
		watch(lens, listener, wanted) {
			const watch = new Watch(openLens, listener, wanted);
			void watch.start(lens);
			return () => watch.stop();
		}
	};
}

/** One lens, from its opening to its closing. Its pictures go to the worker and nowhere else. */
class Watch {
	readonly #openLens: OpenLens;
	readonly #listener: (event: CameraEvent) => void;
	readonly #wanted: () => Wanted;
	readonly #life = new AbortController();
	readonly #video = Object.assign(document.createElement('video'), {
		muted: true,
		playsInline: true
	});
	#lens: string | undefined;
	#track: MediaStreamTrack | undefined;
	#worker: Worker | undefined;
	/** When there last was a sign of life, and how many frames the video had had by then. */
	#alive: { atMs: number; frames?: number } = { atMs: 0 };
	#openedAtMs = 0;
	#isOpening = false;
	/** The page has woken, and the picture has not changed since. */
	#isWaking = false;

	constructor(openLens: OpenLens, listener: (event: CameraEvent) => void, wanted: () => Wanted) {
		this.#openLens = openLens;
		this.#listener = listener;
		this.#wanted = wanted;
	}

	async start(lens: string | undefined): Promise<void> {
		if (!('OffscreenCanvas' in globalThis)) return this.#fail('unsupported');
		const problem = await this.#open(lens);
		if (problem) return this.#fail(problem);
		if (this.#life.signal.aborted) return;

		for (const type of WAKINGS) addEventListener(type, () => this.#wake(), this.#life);
		const worker = new Worker(new URL('scan-worker.ts', import.meta.url), { type: 'module' });
		this.#worker = worker;
		worker.addEventListener('error', () => this.#fail('no-reader'));
		worker.addEventListener('message', ({ data }: MessageEvent<ScanReply>) => {
			if (data.kind === 'frame') this.#see(data.frame);
			else void this.#send();
		});
	}

	stop(): void {
		this.#life.abort();
		this.#track?.stop();
		this.#worker?.terminate();
		this.#video.srcObject = null;
	}

	async #open(lens: string | undefined, wasFrozen = false): Promise<CameraProblem | undefined> {
		this.#isOpening = true;
		this.#track?.stop();
		// In the middle of a fight no other lens will do: it would not be looking at the table.
		const opened = await this.#openLens(lens, this.#track !== undefined);
		this.#isOpening = this.#isWaking = false;
		this.#openedAtMs = performance.now();
		// One that had frozen has to show that it lives, and a single frame does not.
		this.#alive = { atMs: wasFrozen ? this.#alive.atMs : this.#openedAtMs + FROZEN_MS };
		if (!opened.ok) return opened.problem;
		const { stream } = opened.value;
		// A source that is in no list, such as a canvas, cannot be asked for again by its id.
		if (opened.value.lenses.some(({ id }) => id === opened.value.lens))
			this.#lens = opened.value.lens;
		this.#track = stream.getVideoTracks()[0];
		this.#video.srcObject = stream;
		if (this.#life.signal.aborted) this.stop();
		this.#tell({ kind: 'open', ...opened.value });
		return undefined;
	}

	#wake(): void {
		this.#isWaking = true;
		this.#alive.atMs = performance.now();
		this.#openedAtMs = -Infinity;
	}

	async #send(): Promise<void> {
		const image = await this.#grab();
		const request: ScanRequest = { image, wanted: this.#wanted() };
		this.#worker?.postMessage(request, image ? [image] : []);
	}

	async #grab(): Promise<ImageBitmap | undefined> {
		if (this.#isOpening) return undefined;
		// Phones blind a hidden tab's camera, and any browser may freeze its video.
		if (document.hidden) return this.#stall('hidden');
		if (this.#track?.readyState === 'ended') return this.#stall('unplugged');
		if (this.#track?.muted) return this.#stall('busy');
		// Its promise would wait for as long as no picture comes.
		if (this.#video.paused) this.#video.play().catch(() => undefined);
		return createImageBitmap(this.#video).catch(() =>
			this.#isFrozen ? this.#stall('frozen') : undefined
		);
	}

	#see(frame: Frame): void {
		const frames = this.#video.getVideoPlaybackQuality().totalVideoFrames;
		const hasRunOn = frames !== (this.#alive.frames ??= frames);
		if (!frame.isRepeat) this.#isWaking = false;
		// A frozen source may repeat its last frame, so only a grainless one that has not slept may repeat.
		if (!frame.isRepeat || (hasRunOn && !this.#isWaking && !frame.hasGrain)) {
			this.#alive = { atMs: performance.now(), frames };
		}
		if (this.#isFrozen) this.#stall('frozen');
		else this.#tell({ kind: 'frame', frame });
	}

	get #isFrozen(): boolean {
		return performance.now() - this.#alive.atMs > FROZEN_MS;
	}

	#stall(problem: CameraProblem): undefined {
		this.#tell({ kind: 'problem', problem });
		const isDue = performance.now() - this.#openedAtMs > RETRY_MS;
		if (problem === 'hidden' || this.#isOpening || !isDue) return;
		void this.#open(this.#lens, problem === 'frozen').then(
			(why) => why === 'refused' && this.#fail(why)
		);
	}

	#tell(event: CameraEvent): void {
		if (!this.#life.signal.aborted) this.#listener(event);
	}

	#fail(problem: CameraProblem): void {
		this.#tell({ kind: 'problem', problem });
		this.stop();
	}
}
