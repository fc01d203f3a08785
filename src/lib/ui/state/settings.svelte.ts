import { locales, overwriteGetLocale, type Locale } from '#lib/messages/runtime.js';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '#lib/formats/settings.ts';
import { makeRecord, parseRecord } from '#lib/formats/records.ts';

/** In localStorage, so that the first paint already has the right language and theme. */
const KEY = 'greenside-settings';

class DeviceSettings {
	#values = $state.raw(DEFAULT_SETTINGS);
	/** Settings that this version cannot read are left for the one that can. */
	#mayOverwrite = true;

	constructor() {
		this.#read();
		addEventListener('storage', () => this.#read());
		overwriteGetLocale(() => this.locale);
	}

	get values(): Settings {
		return this.#values;
	}

	get locale(): Locale {
		const wanted = [this.#values.language, ...navigator.languages.map((tag) => tag.split('-')[0])];
		return wanted.find((code): code is Locale => locales.includes(code as Locale)) ?? 'en';
	}

	change(change: Partial<Settings>): void {
		this.#values = { ...this.#values, ...change };
		try {
			if (this.#mayOverwrite) localStorage.setItem(KEY, JSON.stringify(makeRecord(this.#values)));
		} catch {
			// They hold until the page closes, and the store's own warning is already on screen.
		}
	}

	#read(): void {
		try {
			const stored = parseRecord(settingsSchema, JSON.parse(localStorage.getItem(KEY) ?? 'null'));
			if (stored.ok) this.#values = stored.value;
			else this.#mayOverwrite = stored.problem !== 'newer';
		} catch {
			// Site data is blocked, or the text is no JSON: the defaults serve.
		}
	}
}

/** Those of this device, whichever table it shows. */
export const settings = new DeviceSettings();
