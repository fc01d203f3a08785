// Reading a note takes time and memory in step with its length.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Draft } from '#lib/imports/draft.ts';
import { scanNote } from '#lib/imports/note/scan.ts';
import { splitNote } from '#lib/imports/note/split.ts';
import { type Benchmark, percentile } from './figure.ts';

const room = (number: number): string => `## ${number}. The flooded hall

The stair ends in black water, and **something** moves under it. ${'The walls sweat, and old banners rot on their poles. '.repeat(8)}
Behind the portcullis wait 3 gnolls (hp 9, 7, 7) with slings.

- 2 spiders, hidden
- Treasure: 40 gp

### Warden ${number}

**Armor Class** 15 **Hit Points** 52 (7d10+14)

***Maul.*** +5 to hit, 2d8+3 bludgeoning.

`;

function adventure(kilobytes: number): string {
	let text = '';
	for (let number = 1; text.length < kilobytes * 1000; number++) text += room(number);
	return text;
}

/** One sentence that is broken at the margin, whose lines the scanner joins. */
const paragraph = (kilobytes: number): string =>
	'the far end of the gallery is guarded by hounds of\n'.repeat(kilobytes * 20);

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc') as () => void;

/** Processor time, and the heap that the result holds. */
function measure(note: string): { ms: number; megabytes: number; parts: number } {
	collect();
	const [heap, start] = [process.memoryUsage().heapUsed, process.cpuUsage()];
	const scan = scanNote(note, new Draft({}));
	const parts = splitNote(note, scan);
	const { user, system } = process.cpuUsage(start);
	collect();
	const megabytes = (process.memoryUsage().heapUsed - heap) / 1e6;
	return { ms: (user + system) / 1000, megabytes, parts: scan.marks.length && parts.length };
}

function medians(note: string): { ms: number; megabytes: number } {
	const runs = Array.from({ length: 5 }, () => measure(note));
	const median = (key: 'ms' | 'megabytes') =>
		percentile(
			runs.map((run) => run[key]),
			0.5
		);
	return { ms: median('ms'), megabytes: median('megabytes') };
}

export const notes: Benchmark = async () => {
	measure(adventure(600));
	const [short, long] = [60, 600].map((kilobytes) => medians(adventure(kilobytes)));
	const wrapped = medians(paragraph(600)).ms / medians(paragraph(60)).ms;
	return [
		{ name: 'a note of 60 kB: processor time', value: Math.round(short!.ms), unit: 'ms' },
		{ name: 'a note of 600 kB: processor time', value: Math.round(long!.ms), unit: 'ms' },
		{ name: 'ten times the text: time', value: long!.ms / short!.ms, unit: '×', atMost: 15 },
		{ name: 'a note of 60 kB: heap', value: short!.megabytes, unit: 'MB' },
		{ name: 'a note of 600 kB: heap', value: long!.megabytes, unit: 'MB' },
		{
			name: 'ten times the text: heap',
			value: long!.megabytes / short!.megabytes,
			unit: '×',
			atMost: 15
		},
		{ name: 'ten times one paragraph: time', value: wrapped, unit: '×', atMost: 15 }
	];
};
