import { locales, overwriteGetLocale, type Locale } from '#lib/messages/runtime.js';
import { DEFAULT_SETTINGS, settingsSchema, type Settings } from '#lib/formats/settings.ts';
import { StoredValue } from '#lib/storage/stored-value.ts';

/** In localStorage, so that the first paint already has the right language and theme. */
const stored = new StoredValue('greenside-settings', settingsSchema);

class DeviceSettings {
	#values = $state.raw(stored.read() ?? DEFAULT_SETTINGS);

	constructor() {
		addEventListener('storage', ({ key }) => {
			if (key === stored.key) this.#values = stored.read() ?? this.#values;
		});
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
		stored.write(this.#values);
	}
}

/** Those of this device, whichever table it shows. */
export const settings = new DeviceSettings();
