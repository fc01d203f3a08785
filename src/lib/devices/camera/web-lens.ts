import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import type { CameraEvent, CameraProblem } from './camera.ts';

export type OpenLens = (
	lens: string | undefined
) => Promise<Outcome<Omit<CameraEvent & { kind: 'open' }, 'kind'>, CameraProblem>>;

const PROBLEMS: Partial<Record<string, CameraProblem>> = {
	NotAllowedError: 'refused',
	SecurityError: 'refused',
	NotFoundError: 'no-camera',
	OverconstrainedError: 'no-camera'
};

export const openWebLens: OpenLens = async (lens) => {
	if (!isSecureContext) return fail('insecure-origin');
	if (!('mediaDevices' in navigator)) return fail('unsupported');
	try {
		// Browsers weigh a mere wish for a lens against the picture's size, and may pick another.
		const isThere = (await listLenses()).some(({ id }) => id === lens);
		const which = isThere
			? { deviceId: { exact: lens } }
			: { deviceId: lens, facingMode: 'environment' };
		const video = { ...which, width: 1920, height: 1080, frameRate: 15 };
		const stream = await navigator.mediaDevices.getUserMedia({ video });
		const opened = stream.getVideoTracks()[0]?.getSettings().deviceId ?? '';
		// Their names are secret until one has been allowed.
		return succeed({ stream, lens: opened, lenses: await listLenses() });
	} catch (error) {
		return fail(PROBLEMS[(error as Error).name] ?? 'busy');
	}
};

async function listLenses(): Promise<{ id: string; name: string }[]> {
	const devices = await navigator.mediaDevices.enumerateDevices();
	return devices
		.filter(({ kind }) => kind === 'videoinput')
		.map(({ deviceId, label }) => ({ id: deviceId, name: label }));
}
