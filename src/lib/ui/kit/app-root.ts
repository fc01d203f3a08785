import { resolve } from '$app/paths';

/** The absolute address of the start page. */
export function appRoot(): string {
	return new URL(resolve('/'), location.href).href;
}
