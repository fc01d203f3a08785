import { DEFAULT_SETTINGS, type Settings, settingsSchema } from '#lib/formats/settings.ts';
import { type Locale, locales, overwriteGetLocale } from '#lib/messages/runtime.js';
import { StoredValue } from '#lib/storage/stored-value.ts';

/** In localStorage, so that the first paint already has the right language and theme. */
const stored = new StoredValue('greenside-settings', settingsSchema);

class DeviceSettings {
	#values = $state.raw(stored.read() ?? DEFAULT_SETTINGS);
	#browserLanguages = $state.raw(navigator.languages);

	/** Every message asks for it, and reading the browser's languages is slow. */
	readonly locale = $derived(
		[this.#values.language, ...this.#browserLanguages.map((tag) => tag.split('-')[0])].find(
			(code): code is Locale => locales.includes(code as Locale)
		) ?? 'en'
	);

	constructor() {
		addEventListener('storage', ({ key }) => {
			if (key === stored.key) this.#values = stored.read() ?? this.#values;
		});
		addEventListener('languagechange', () => (this.#browserLanguages = navigator.languages));
		overwriteGetLocale(() => this.locale);
	}

	get values(): Settings {
		return this.#values;
	}

	change(change: Partial<Settings>): void {
		this.#values = { ...this.#values, ...change };
		stored.write(this.#values);
	}
}

/** Those of this device, whichever table it shows. */
export const settings = new DeviceSettings();
