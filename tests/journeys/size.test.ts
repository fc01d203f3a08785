import { expect, test } from '../rig/fixtures.ts';
import { firstVisitKilobytes, MOST_FIRST_VISIT_KB } from '../support/first-visit-size.ts';

test('a first visit stays within its budget of JavaScript', async ({ page }) => {
	const kilobytes = await firstVisitKilobytes(page);
	expect(kilobytes, 'SvelteKit alone is larger than this').toBeGreaterThan(25);
	expect(kilobytes).toBeLessThanOrEqual(MOST_FIRST_VISIT_KB);
});
