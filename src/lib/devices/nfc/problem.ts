/** Why scanning did not start. Each code stands for one thing that the user can do. */
export type NfcProblem =
	/** What helps depends on the platform. */
	| 'unsupported'
	/** Open the app over HTTPS or on localhost. */
	| 'insecure-origin'
	/** Switch NFC on in the phone's settings. */
	| 'radio-off'
	/** Allow NFC for this site. */
	| 'refused';

/** Why this browser cannot use NFC at all. Asks the user nothing. */
export function nfcProblem(): NfcProblem | undefined {
	// An insecure page hides the API, so this has to be ruled out first.
	if (!isSecureContext) return 'insecure-origin';
	return 'NDEFReader' in globalThis ? undefined : 'unsupported';
}
