/** Which lens was chosen on this device, and whether it was left following the cards. */
export interface CameraChoice {
	lens?: string;
	isOn: boolean;
}

export interface CameraMemory {
	read(): CameraChoice;
	write(choice: CameraChoice): void;
}

const LENS_KEY = 'greenside-lens';
const ON_KEY = 'greenside-camera-on';

/** A browser that refuses localStorage remembers nothing. */
export const storedCameraMemory: CameraMemory = {
	read() {
		try {
			const lens = localStorage.getItem(LENS_KEY) ?? undefined;
			return { lens, isOn: localStorage.getItem(ON_KEY) === 'true' };
		} catch {
			return { isOn: false };
		}
	},
	write({ lens, isOn }) {
		try {
			if (lens) localStorage.setItem(LENS_KEY, lens);
			localStorage.setItem(ON_KEY, String(isOn));
		} catch {
			// It has to be started again after a reload.
		}
	}
};
