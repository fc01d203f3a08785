import { strToU8, zipSync } from 'fflate';

const XMLNS = 'http://schemas.openxmlformats.org';
const RELATIONS = `${XMLNS}/officeDocument/2006/relationships`;

/** A small .xlsx file. `padding` is white space in each sheet, for one that unpacks to much more. */
export function makeWorkbook(
	sheets: Record<string, (string | number)[][]>,
	padding = 0
): Uint8Array {
	const names = Object.keys(sheets);
	const entries = names.map(
		(name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`
	);
	const links = names.map(
		(_, at) =>
			`<Relationship Id="r${at}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${at}.xml"/>`
	);
	const parts: Record<string, string> = {
		'xl/workbook.xml': `<workbook xmlns:r="${RELATIONS}"><sheets>${entries.join('')}</sheets></workbook>`,
		'xl/_rels/workbook.xml.rels': `<Relationships>${links.join('')}</Relationships>`
	};
	for (const [at, rows] of Object.values(sheets).entries()) {
		const data = rows.map(makeRow).join('') + ' '.repeat(padding);
		parts[`xl/worksheets/sheet${at}.xml`] = `<worksheet><sheetData>${data}</sheetData></worksheet>`;
	}
	return zipSync(
		Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]))
	);
}

function makeRow(cells: (string | number)[], row: number): string {
	const xml = cells.map((cell, column) => {
		const place = `r="${String.fromCharCode(65 + column)}${row + 1}"`;
		if (typeof cell === 'number') return `<c ${place}><v>${cell}</v></c>`;
		return cell && `<c ${place} t="inlineStr"><is><t>${cell}</t></is></c>`;
	});
	return `<row r="${row + 1}">${xml.join('')}</row>`;
}
