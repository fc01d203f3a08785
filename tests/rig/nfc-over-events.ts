import type { NfcProblem } from '#lib/devices/nfc/problem.ts';
import { type NfcTransport, recordsOf } from './nfc-transport.ts';

declare const window: {
	startNfcScan(scanId: number): Promise<NfcProblem | undefined>;
	endNfcScan(scanId: number): Promise<void>;
	writeNfcTag(url: string, overwrite: boolean): Promise<boolean>;
	cancelNfcWrite(): Promise<void>;
	nfcReaders: NDEFReader[];
};

/** Runs in the page. */
function divertNfcCalls(): void {
	if (!('NDEFReader' in globalThis)) return;
	window.nfcReaders = [];
	NDEFReader.prototype.scan = async function (options) {
		const scanId = window.nfcReaders.push(this) - 1;
		options?.signal?.addEventListener('abort', () => void window.endNfcScan(scanId));
		const problem = await window.startNfcScan(scanId);
		if (problem === 'radio-off') throw new DOMException(problem, 'NotReadableError');
		if (problem === 'unsupported') throw new DOMException(problem, 'NotSupportedError');
		if (problem) throw new DOMException(problem, 'NotAllowedError');
	};
	NDEFReader.prototype.write = async (message, options) => {
		options?.signal?.addEventListener('abort', () => void window.cancelNfcWrite());
		const url = new TextDecoder().decode(
			new NDEFMessage(message as NDEFMessageInit).records[0]?.data
		);
		if (!(await window.writeNfcTag(url, options?.overwrite ?? true))) {
			throw new DOMException('The write failed', 'NetworkError');
		}
	};
}

/** Works with any version of Chromium: real readers and events, but `scan` and `write` are ours. */
export const nfcOverEvents: NfcTransport = {
	name: 'events',

	async install(context, antenna) {
		await context.exposeBinding('startNfcScan', ({ page }, id) => antenna.startScan(page, id));
		await context.exposeBinding('endNfcScan', ({ page }, id) => antenna.endScan(page, id));
		await context.exposeFunction('writeNfcTag', antenna.write);
		await context.exposeFunction('cancelNfcWrite', antenna.cancelWrite);
		await context.addInitScript(divertNfcCalls);
	},

	async deliver(page, scanIds, tag) {
		// An event without records cannot be constructed, so a blank tag comes as an unformatted one.
		const records = tag?.content === 'data' ? recordsOf(tag) : [{ recordType: 'empty' }];
		const reading = tag && { serialNumber: tag.serial, message: { records } };
		await page.evaluate(
			({ scanIds, reading }) => {
				for (const scanId of scanIds) {
					window.nfcReaders[scanId]?.dispatchEvent(
						reading ? new NDEFReadingEvent('reading', reading) : new Event('readingerror')
					);
				}
			},
			{ scanIds, reading }
		);
	}
};
