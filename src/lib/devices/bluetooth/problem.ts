/** Why no sensor was added. Each code stands for one thing that the user can do. */
export type BluetoothProblem =
	/** What helps depends on the platform. */
	| 'unsupported'
	/** Open the app over HTTPS or on localhost. */
	| 'insecure-origin'
	/** Switch Bluetooth on. */
	| 'radio-off'
	/** Allow Bluetooth in the settings of the browser or the system. */
	| 'refused'
	/** Nothing: the user closed the chooser. */
	| 'cancelled'
	/** Pick one of the supported sensors. */
	| 'unknown-device'
	/** Install the Greenside firmware on this Puck.js. */
	| 'needs-firmware'
	/** Flash the MakeCode program onto this micro:bit. */
	| 'needs-program'
	/** Bring the sensor closer, close other apps that use it, and try again. */
	| 'connect-failed'
	/** It connects but sends nothing: switch it off and on. */
	| 'silent';

/** Why this browser cannot use Bluetooth at all. Asks the user nothing. */
export function bluetoothProblem(): BluetoothProblem | undefined {
	// An insecure page hides the API, so this has to be ruled out first.
	if (!isSecureContext) return 'insecure-origin';
	return 'bluetooth' in navigator ? undefined : 'unsupported';
}
