import { afterEach, expect, it, vi } from 'vitest';
import { realClock } from './clock.ts';

afterEach(() => vi.useRealTimers());

it('keeps running, without a step back, when the system’s time is set back', () => {
	const readings = [5000, 2000, 2020].map((ms) => {
		vi.setSystemTime(ms);
		return realClock.now();
	});
	expect(readings).toEqual([5000, 5000, 5020]);
});
