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
	vi.stubGlobal('navigator', { wakeLock: { request } });
	return page;
}

const settle = () => new Promise((done) => setTimeout(done));

it('takes one lock at the first touch, where a reloaded page is refused it', async () => {
	const page = safari();
	const onAnswer = vi.fn();
	const stop = keepAwake(onAnswer);
	await settle();
	expect([page.locks, onAnswer.mock.calls.flat()]).toEqual([0, [true]]);
	for (let touch = 0; touch < 3; touch++) {
		page.dispatchEvent(new Event('pointerup'));
		await settle();
	}
	expect([page.locks, onAnswer.mock.calls.flat()]).toEqual([1, [true, false]]);
	stop();
	await settle();
	expect(page.locks).toBe(0);
});
