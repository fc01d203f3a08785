/**
 * An app that was installed from Android's browser gets no launch queue: a card's link is loaded over
 * its page, which drops every sensor. So that page holds a lock, and the service worker hands such a
 * link to the holder and answers with no content, at which a browser stays where it is.
 */
const lockFor = (scope: string): string => `greenside-kept-page ${scope}`;

/** For the page. It holds until the page is closed. */
export function keepPage(scope: string, onLink: (url: string) => void): void {
	const { serviceWorker, locks } = navigator;
	serviceWorker.addEventListener('message', ({ data }: MessageEvent<{ link?: string }>) => {
		if (data.link) onLink(data.link);
	});
	void locks.request(lockFor(scope), () => new Promise(() => undefined));
}

/** For the service worker. Gives the id of the page to hand `url` to, if there is one. */
export async function keptPageFor(scope: string, url: string): Promise<string | undefined> {
	if (!url.startsWith(`${scope}scan/#`)) return undefined;
	const { held } = await navigator.locks.query();
	return held?.find(({ name }) => name === lockFor(scope))?.clientId;
}
