import { PHONE_MOUNTING } from '#lib/devices/phone/phone-motion.ts';
import { type MotionProblem, startMotion } from '#lib/devices/phone/web-motion.ts';
import { faceUp } from '#lib/motion/mounting.ts';
import type { Visit } from './visit.svelte.ts';

/** The phone itself as a hero's card, flipped and turned on the table. */
export class PhoneCard {
	isOn = $state(false);
	isFaceDown = $state(false);
	problem = $state<MotionProblem>();

	readonly #visit: Visit;
	readonly #hero: string;
	#run: AbortController | undefined;

	constructor(visit: Visit, hero: string) {
		this.#visit = visit;
		this.#hero = hero;
	}

	/** Has to follow a user's gesture. */
	async start(): Promise<void> {
		if (this.#run) return;
		const { signal } = (this.#run = new AbortController());
		const { live, guest } = this.#visit;
		const hero = this.#hero;
		const started = await startMotion((sample) => {
			if (!this.isOn) return;
			this.isFaceDown = faceUp(PHONE_MOUNTING, sample.acc) === 'red';
			live.feed({ kind: 'sample', hero, ...sample });
		});
		this.problem = started.ok ? undefined : started.problem;
		if (!started.ok) return this.stop();
		if (signal.aborted) return started.value();

		live.follow(hero, { input: 'motion', ...PHONE_MOUNTING });
		this.isOn = true;
		signal.addEventListener('abort', () => {
			started.value();
			guest.cards.detach(hero);
		});
		// A hidden page gets no motion events.
		const followVisibility = (): void => live.feed({ kind: 'link', hero, up: !document.hidden });
		document.addEventListener('visibilitychange', followVisibility, { signal });
	}

	stop(): void {
		this.#run?.abort();
		this.#run = undefined;
		this.isOn = this.isFaceDown = false;
	}
}
