import { expect, test } from 'vitest';
import { importFile } from '../../../tests/support/imports.ts';
import { makeWorkbook } from '../../../tests/support/workbook.ts';
import { MAX_IMPORT_BYTES } from './problems.ts';

test('reads each sheet, whose name gives a side or an encounter', async () => {
	const { value } = await importFile(
		makeWorkbook({
			Družina: [
				['Jméno', 'Životy'],
				['Žofie', 20]
			],
			Pier: [['Session 9'], [], ['Monster', 'Qty', 'HP'], ['Eel', 2, 9]],
			Prices: [['Rope', 2]],
			Empty: []
		})
	);
	expect(value.heroes).toEqual([{ name: 'Žofie' }]);
	expect(value.encounters).toEqual([{ name: 'Pier', enemies: [{ name: 'Eel', count: 2, hp: 9 }] }]);
	expect(value.leftOut.map(({ text }) => text)).toEqual(['Session 9', 'Rope, 2']);
});

test('refuses a workbook that unpacks to more than the limit', async () => {
	const bytes = makeWorkbook({ Pier: [['Name'], ['Eel']] }, MAX_IMPORT_BYTES);
	expect((await importFile(bytes)).problem).toEqual({ code: 'too-big' });
});

test('refuses a sheet whose stray cells span too much', async () => {
	const rows = Object.assign([['Name'], ['Eel']], { 99_999: [...Array(25).fill(''), 1] });
	expect((await importFile(makeWorkbook({ Pier: rows }))).problem).toEqual({
		code: 'too-many-cells'
	});
});
