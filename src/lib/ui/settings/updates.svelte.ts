import { dev } from '$app/env';
import { appRoot } from '../kit/app-root.ts';

/** The service worker's state: whether the app is cached, and whether a newer one waits. */
class Updates {
	worksOffline = $state(false);
	#waiting = $state.raw<ServiceWorker>();

	get isWaiting(): boolean {
		return this.#waiting !== undefined;
	}

	/** A first visit then downloads the whole app. Where site data is blocked, it stays online only. */
	start(): void {
		if (dev || !('serviceWorker' in navigator)) return;
		navigator.serviceWorker.register(`${appRoot()}service-worker.js`).catch(() => undefined);
		void navigator.serviceWorker.ready.then((ready) => this.#watch(ready));
	}

	/** Reloads this page, and no other, into the new version. */
	accept(): void {
		// Another tab may have accepted it already.
		if (this.#waiting?.state !== 'installed') return location.reload();
		navigator.serviceWorker.addEventListener('controllerchange', () => location.reload());
		this.#waiting.postMessage('take-over');
	}

	#watch(registration: ServiceWorkerRegistration): void {
		const look = (): void => {
			this.#waiting = registration.waiting ?? this.#waiting;
			registration.installing?.addEventListener('statechange', look, { once: true });
		};
		this.worksOffline = true;
		look();
		registration.addEventListener('updatefound', look);
		// An installed app may stay open for weeks, and only a navigation makes the browser check.
		document.addEventListener('visibilitychange', () => {
			if (!document.hidden) registration.update().catch(() => undefined);
		});
	}
}

export const updates = new Updates();
