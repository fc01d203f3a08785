/** In localStorage. The rest of the app asks only whether they are there, and so loads no sharing code. */
export const ROOM_KEY = 'greenside-room';
export const CLOSING_KEY = 'greenside-closing';
export const INVITATION_KEY = 'greenside-invitation';
/** In the sessionStorage of the tab that shares the table. */
export const SHARING_TAB_KEY = 'greenside-sharing';

export function isStored(
	key: string,
	place: 'localStorage' | 'sessionStorage' = 'localStorage'
): boolean {
	try {
		return globalThis[place].getItem(key) !== null;
	} catch {
		return false;
	}
}
