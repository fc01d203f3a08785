import { realClock } from '#lib/clock.ts';
import { Links } from '#lib/devices/bluetooth/links.ts';
import { webRadio } from '#lib/devices/bluetooth/web-radio.ts';
import type { TagReading } from '#lib/devices/nfc/tag-reader.ts';
import { webTagReader } from '#lib/devices/nfc/web-tag-reader.ts';
import { installFirmware } from '#lib/devices/puck/install-firmware.ts';
import { observeTable } from '../support/linked-table.ts';

const links = new Links(webRadio, realClock);
const choose = (): Promise<unknown> => links.choose();
const probe = {
	choose,
	links,
	observeTable,
	installFirmware: () => installFirmware(webRadio, realClock, () => undefined),
	tagReader: webTagReader,
	/** What the button does. A test may put something else here. */
	onClick: choose,
	outcomes: [] as unknown[],
	tags: [] as TagReading[]
};

webTagReader.listen((reading) => probe.tags.push(reading));
document.addEventListener('click', async () => probe.outcomes.push(await probe.onClick()));
Object.assign(globalThis, { probe });
