import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openTrace } from '../../../tests/support/play.ts';

const FOLDER = 'tests/fixtures/traces';
const cases = readdirSync(FOLDER, { recursive: true }).filter((file) => file.endsWith('.jsonl'));

it.each(cases)('plays %s as its expect lines say', (file) => {
	const text = readFileSync(`${FOLDER}/${file}`, 'utf8');
	const [header, ...lines] = text
		.trim()
		.split('\n')
		.map((line) => JSON.parse(line));
	const { play } = openTrace(header);
	for (const line of lines) {
		const state = play(line);
		if (line.expect) expect(state, `at t=${line.t}`).toMatchObject(line.expect);
	}
});
