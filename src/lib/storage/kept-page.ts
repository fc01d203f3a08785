/**
 * An app that was installed from Android's browser gets no launch queue: a card's link is loaded over
 * its page, which drops every sensor. So that page holds a lock, and the service worker hands such a
 * link to the holder and answers with no content, at which a browser stays where it is.
 */
const lockFor = (scope: string): string => `greenside-kept-page ${scope}`;

/** For the page. It holds until the page is closed. */
export function keepPage(scope: string, onLink: (url: string) => void): void {
	const { serviceWorker, locks } = navigator;
	void locks.request(lockFor(scope), () => {
		// Only as the holder, since the link is sent to every page.
		serviceWorker.addEventListener('message', ({ data }: MessageEvent<{ link?: string }>) => {
			if (data.link) onLink(data.link);
		});
		return new Promise(() => undefined);
	});
}

/** For the service worker. */
export async function isForKeptPage(scope: string, url: string): Promise<boolean> {
	if (!url.startsWith(`${scope}scan/#`)) return false;
	const locks = await navigator.locks.query().catch(() => undefined);
	return locks?.held?.some(({ name }) => name === lockFor(scope)) ?? false;
}
