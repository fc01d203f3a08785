import type { Handle } from '@sveltejs/kit';

/** The build puts these nodes into a main chunk, so their own files are never asked for. */
const UNUSED_FILE = /\/nodes\/[012]\./;

/** Runs only while the pages are prerendered. */
export const handle: Handle = ({ event, resolve }) =>
	resolve(event, { preload: ({ type, path }) => type === 'js' && !UNUSED_FILE.test(path) });
