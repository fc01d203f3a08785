export interface Platform {
	system: 'ios' | 'android' | 'linux' | 'other';
	/** `in-app` is a web view inside another app. `chromium` is any other browser on that engine. */
	browser: 'chromium' | 'brave' | 'in-app' | 'other';
}

type Clues = Pick<Navigator, 'userAgent' | 'maxTouchPoints'>;

/** For advice and for quirks that no feature reveals. What a browser can do is asked of it directly. */
export function platformOf(clues: Clues): Platform {
	return { system: systemOf(clues), browser: browserOf(clues) };
}

function systemOf({ userAgent, maxTouchPoints }: Clues): Platform['system'] {
	// An iPad calls itself a Mac.
	if (/iPhone|iPad/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1)) {
		return 'ios';
	}
	if (userAgent.includes('Android')) return 'android';
	return userAgent.includes('Linux') ? 'linux' : 'other';
}

function browserOf(clues: Clues): Platform['browser'] {
	if (clues.userAgent.includes('; wv)')) return 'in-app';
	if (!clues.userAgent.includes('Chrome/')) return 'other';
	return 'brave' in clues ? 'brave' : 'chromium';
}
