/** Hands what another app has shared from the service worker to the page. Both import this. */

const CACHE = 'greenside-shared';
/** Browsers keep only answers to GET, so the form is kept as the answer to this address. */
const addressIn = (scope: string): string => `${scope}shared`;

export async function keepShared(scope: string, form: FormData): Promise<void> {
	await (await caches.open(CACHE)).put(addressIn(scope), new Response(form));
}

/** Gives them once. Shared text comes as a file too. */
export async function takeShared(scope: string): Promise<File[]> {
	// Plain HTTP has no caches, and so no sharing.
	if (!('caches' in globalThis)) return [];
	const kept = await caches.match(addressIn(scope), { cacheName: CACHE });
	if (!kept) return [];
	const form = await kept.formData();
	await (await caches.open(CACHE)).delete(addressIn(scope));
	const files = form
		.getAll('files')
		.filter((file) => file instanceof File && file.size > 0) as File[];
	const text = form.get('text');
	return files.length === 0 && text ? [new File([text], 'text')] : files;
}
