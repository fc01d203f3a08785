import { expect, it, vi } from 'vitest';
import { VirtualClock } from '#lib/simulator/radio/virtual-clock.ts';
import { VirtualTagReader } from '#lib/simulator/radio/virtual-tag-reader.ts';
import { writeTag } from './write-tag.ts';

const GREEN_URL = 'https://example.org/scan/#1.k3v9x0qa7m.g';
const RED_URL = 'https://example.org/scan/#1.k3v9x0qa7m.r';

function setUp() {
	const clock = new VirtualClock();
	const reader = new VirtualTagReader();
	const stop = new AbortController();
	const [green, red] = [{ serial: '04:01' }, { serial: '04:02' }];
	const progress = [];
	const write = async (changes) => {
		const outcome = await writeTag(reader, clock, {
			serial: green.serial,
			otherSerial: red.serial,
			url: GREEN_URL,
			overwrite: false,
			signal: stop.signal,
			onProgress: (step) => progress.push(step),
			...changes
		});
		return outcome.problem ?? 'written';
	};
	return { clock, reader, stop, green, red, progress, write };
}

it('writes a blank sticker, reads it back and goes on scanning', async () => {
	const { reader, green, red, progress, write } = setUp();
	reader.hold(green);
	expect(await write()).toBe('written');
	expect(green.url).toBe(GREEN_URL);
	expect(progress).toEqual(['waiting', 'writing', 'reading-back']);

	const listener = vi.fn();
	reader.listen(listener);
	reader.scan(red);
	expect(listener).toHaveBeenCalledOnce();
});

it('does not put the second side on the first sticker while that is still in range', async () => {
	const { clock, reader, green, red, progress, write } = setUp();
	reader.hold(green);
	await write();
	const second = write({
		serial: red.serial,
		otherSerial: green.serial,
		url: RED_URL,
		overwrite: true
	});
	await clock.advance(10_000);
	expect(progress.at(-1)).toBe('other-sticker');
	reader.hold(red);
	expect(await second).toBe('written');
	expect([green.url, red.url]).toEqual([GREEN_URL, RED_URL]);
});

it('writes an erased sticker without asking', async () => {
	const { reader, green, write } = setUp();
	reader.hold(Object.assign(green, { erased: true }));
	expect([await write(), green.url]).toEqual(['written', GREEN_URL]);
});

it('refuses one sticker for both sides', async () => {
	const { green, write } = setUp();
	expect(await write({ otherSerial: green.serial })).toBe('same-sticker');
});

it.each([{ text: 'Wi-Fi password' }, { url: 'https://example.org/menu' }, { url: RED_URL }])(
	'overwrites %j only when told to',
	async (content) => {
		const { reader, green, write } = setUp();
		reader.hold(Object.assign(green, content));
		expect(await write()).toBe('holds-data');
		expect(green).toMatchObject(content);
		expect(await write({ overwrite: true })).toBe('written');
	}
);

it('leaves a sticker alone that is right already', async () => {
	const { reader, green, write } = setUp();
	reader.hold(Object.assign(green, { url: GREEN_URL, readOnly: true }));
	expect(await write()).toBe('written');
});

it.each([
	['a'.repeat(120), 'written'],
	['a'.repeat(121), 'too-long'],
	['č'.repeat(21), 'too-long']
])('keeps to what fits an NTAG213 (%#)', async (path, outcome) => {
	const { reader, green, write } = setUp();
	reader.hold(green);
	expect(await write({ url: `https://example.org/${path}` })).toBe(outcome);
});

it('reports a locked sticker', async () => {
	const { reader, green, write } = setUp();
	reader.hold({ ...green, readOnly: true });
	expect(await write()).toBe('write-failed');
});

it('does not believe a write that left nothing behind', async () => {
	const { reader, green, write } = setUp();
	reader.write = async () => true;
	reader.hold(green);
	expect(await write()).toBe('write-failed');
});

it.each([200, 5000])('spares a sticker that comes %i ms after ours has left', async (delayMs) => {
	const { clock, reader, green, red, write } = setUp();
	const writing = write();
	reader.scan(green);
	await clock.advance(delayMs);
	reader.hold(red);
	expect(await writing).toBe('write-failed');
	expect(red.url).toBeUndefined();
});

it('owns up when the phone wrote another sticker before it could be stopped', async () => {
	const { reader, green, red, write } = setUp();
	reader.write = async () => (reader.hold(red), true);
	reader.hold(green);
	expect(await write()).toBe('wrote-other-sticker');
});

it('keeps waiting through readings that fail', async () => {
	const { reader, green, progress, write } = setUp();
	const writing = write();
	reader.scan({ serial: '04:09', unreadable: true });
	reader.scan({ serial: '' });
	reader.hold(green);
	expect(await writing).toBe('written');
	expect(progress.slice(0, 3)).toEqual(['waiting', 'unreadable', 'no-serial']);
});

it('can be aborted, and then writes nothing', async () => {
	const { clock, reader, stop, green, write } = setUp();
	const writing = write();
	stop.abort();
	expect(await writing).toBe('aborted');
	reader.hold(green);
	await clock.advance(100);
	expect(green.url).toBeUndefined();
});

it('passes on why scanning did not start', async () => {
	const { reader, write } = setUp();
	reader.problem = 'radio-off';
	expect(await write()).toBe('radio-off');
});
