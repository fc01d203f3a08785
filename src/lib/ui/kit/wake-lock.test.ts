import { afterEach, expect, it, vi } from 'vitest';
import { keepAwake } from './wake-lock.ts';

afterEach(() => vi.unstubAllGlobals());

/** Grants a lock only to a page that has been touched. */
function safari() {
	const page = Object.assign(new EventTarget(), { hidden: false, isTouched: false, locks: 0 });
	page.addEventListener('pointerup', () => (page.isTouched = true));
	async function request() {
		if (!page.isTouched) throw new DOMException('Permission was denied', 'NotAllowedError');
		page.locks++;
		return { release: async () => page.locks-- };
	}
	vi.stubGlobal('document', page);
	vi.stubGlobal('window', { GestureEvent: Event });
	vi.stubGlobal('navigator', { wakeLock: { request } });
	return page;
}

const settle = () => new Promise((done) => setTimeout(done));

it('asks for a touch where a reloaded page needs one, and takes one lock with it', async () => {
	const page = safari();
	const onNeedsTouch = vi.fn();
	const stop = keepAwake(onNeedsTouch);
	await settle();
	expect([page.locks, onNeedsTouch.mock.calls.length]).toEqual([0, 1]);
	for (let touch = 0; touch < 3; touch++) {
		page.dispatchEvent(new Event('pointerup'));
		await settle();
	}
	expect([page.locks, onNeedsTouch.mock.calls.length]).toEqual([1, 1]);
	stop();
	await settle();
	expect(page.locks).toBe(0);
});
