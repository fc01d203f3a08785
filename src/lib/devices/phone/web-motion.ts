import type { Sample } from '#lib/motion/types.ts';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import { createMotionReader } from './phone-motion.ts';

/** Each code stands for one thing that the user can do. */
export type MotionProblem =
	/** Open the app over HTTPS. */
	| 'insecure-origin'
	/** Allow motion sensors for this site. */
	| 'refused'
	/** Use a phone, or the buttons. */
	| 'unsupported';

/** A computer without sensors sends one empty event, or none. */
const FIRST_SAMPLE_MS = 3000;

/** Has to follow a user's gesture, as Safari asks for permission. Gives the function that stops it. */
export async function startMotion(
	onSample: (sample: Omit<Sample, 't'>) => void
): Promise<Outcome<() => void, MotionProblem>> {
	if (!isSecureContext) return fail('insecure-origin');
	if (!('DeviceMotionEvent' in globalThis)) return fail('unsupported');
	const api = DeviceMotionEvent as { requestPermission?: () => Promise<string> };
	const permission = await api.requestPermission?.().catch(() => 'denied');
	if (permission === 'denied') return fail('refused');

	const read = createMotionReader();
	return new Promise((resolve) => {
		const stop = (): void => removeEventListener('devicemotion', hear);
		const timer = setTimeout(() => {
			stop();
			resolve(fail('unsupported'));
		}, FIRST_SAMPLE_MS);

		function hear(event: DeviceMotionEvent): void {
			const sample = read(event);
			if (!sample) return;
			clearTimeout(timer);
			resolve(succeed(stop));
			onSample(sample);
		}
		addEventListener('devicemotion', hear);
	});
}
