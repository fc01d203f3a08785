/** The detector has a cache of its own, which outlives the app's versions. The service worker shares this. */

export function isDetector(url: string): boolean {
	return /\/opencv\.[\w-]+\.bin$/.test(url);
}

/** It is named after the detector's folder, as several apps may share one origin. */
export function openDetectorCache(url: string): Promise<Cache> {
	return caches.open(`greenside-detector ${new URL('.', url).href}`);
}
