import type { Page } from '@playwright/test';

/** Fills the browser's store before the app has ever run. */
export async function plant(
	page: Page,
	records: Record<string, unknown>,
	version = 1
): Promise<void> {
	await page.goto('/icon.svg');
	await page.evaluate(
		([json, version]) =>
			new Promise<void>((resolve) => {
				const opening = indexedDB.open('greenside', version);
				opening.onupgradeneeded = () => {
					const store = opening.result.createObjectStore('records');
					for (const [key, record] of Object.entries(JSON.parse(json))) store.put(record, key);
				};
				opening.onsuccess = () => resolve(opening.result.close());
			}),
		[JSON.stringify(records), version] as const
	);
}

/** Every stored record as JSON, for screens that have no "Saved" mark to wait for. */
export function storedText(page: Page): Promise<string> {
	return page.evaluate(
		() =>
			new Promise<string>((resolve) => {
				const opening = indexedDB.open('greenside');
				opening.onsuccess = () => {
					const reading = opening.result.transaction('records').objectStore('records').getAll();
					reading.onsuccess = () => resolve(JSON.stringify(reading.result));
					opening.result.close();
				};
			})
	);
}

/** Makes the page's every write run into the quota. Returns the way to make room again. */
export async function fillStore(page: Page): Promise<() => Promise<void>> {
	const makeRoom = await page.evaluateHandle(() => {
		const { put } = IDBObjectStore.prototype;
		IDBObjectStore.prototype.put = () => {
			throw new DOMException('', 'QuotaExceededError');
		};
		return () => void (IDBObjectStore.prototype.put = put);
	});
	return () => makeRoom.evaluate((run) => run());
}
