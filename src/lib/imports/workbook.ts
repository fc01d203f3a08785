import { strFromU8, unzipSync, zipSync } from 'fflate';
import readExcelFile from 'read-excel-file/universal';
import { fail, type Outcome, succeed } from '#lib/outcome.ts';
import type { Row } from './markdown.ts';
import { type ImportProblem, MAX_CELLS, MAX_IMPORT_BYTES, MAX_LINES } from './problems.ts';

export interface Sheet {
	name: string;
	rows: Row[];
}

/** Every sheet of an .xlsx file, with each cell as text. */
export async function openWorkbook(bytes: Uint8Array): Promise<Outcome<Sheet[], ImportProblem>> {
	try {
		let size = 0;
		const parts = unzipSync(bytes, {
			filter: ({ name, originalSize }) =>
				/\.(?:xml|rels)$/.test(name) && (size += originalSize) <= MAX_IMPORT_BYTES
		});
		if (size > MAX_IMPORT_BYTES) return fail({ code: 'too-big' });
		const cells = Object.values(parts).reduce((sum, part) => sum + countCells(strFromU8(part)), 0);
		if (cells > MAX_CELLS) return fail({ code: 'too-many-cells' });
		// Handed over unpacked: the library sets no limit, and would unpack a large part in a worker
		// that the page's security policy forbids.
		const sheets = await readExcelFile(new Blob([zipSync(parts, { level: 0 })]));
		if (sheets.reduce((sum, { data }) => sum + data.length, 0) > MAX_LINES) {
			return fail({ code: 'too-many-lines' });
		}
		return succeed(
			sheets.map(({ sheet, data }) => ({
				name: sheet,
				rows: data.map((cells, at) => ({
					line: at + 1,
					cells: cells.map((cell) => String(cell ?? ''))
				}))
			}))
		);
	} catch {
		return fail({ code: 'spreadsheet' });
	}
}

/** The library fills the whole rectangle up to a sheet's farthest row and column. */
function countCells(xml: string): number {
	let [rows, columns] = [0, 1];
	for (const [, letters = '', row] of xml.matchAll(/\br=["']([A-Z]*)(\d+)["']/g)) {
		const column = Array.from(letters).reduce(
			(sum, letter) => sum * 26 + parseInt(letter, 36) - 9,
			0
		);
		rows = Math.max(rows, Number(row));
		columns = Math.max(columns, column);
	}
	return rows * columns;
}
