/** In localStorage. The rest of the app asks only whether they are there, and so loads no sharing code. */
export const ROOM_KEY = 'greenside-room';
export const INVITATION_KEY = 'greenside-invitation';

export function isStored(key: string): boolean {
	try {
		return localStorage.getItem(key) !== null;
	} catch {
		return false;
	}
}
