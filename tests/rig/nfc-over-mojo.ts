import type { Page } from '@playwright/test';
import * as mojo from './mojo.ts';
import { type Antenna, type NfcTransport, recordsOf, type TagRecord } from './nfc-transport.ts';

/** In the order of device.mojom.NFC, NFCClient and NDEFErrorType. */
const SERVICE = { setClient: 1, push: 2, cancelPush: 3, watch: 6, cancelWatch: 7 };
const CLIENT = { onWatch: 1, onError: 2 };
const ERROR = { refused: 0, 'insecure-origin': 0, unsupported: 1, 'radio-off': 2, io: 5 };
const RECORD_DATA_FIELD = 6;

interface Pipe {
	watch(signals: { readable: true }, onReady: () => void): unknown;
	readMessage(): { result: number; buffer: ArrayBuffer; handles: Pipe[] };
	writeMessage(bytes: Uint8Array, handles: Pipe[]): void;
}

declare const window: {
	MojoInterfaceInterceptor: new (name: string) => {
		oninterfacerequest(event: { handle: Pipe }): void;
		start(): void;
	};
	answerNfcCall(call: number[]): Promise<number[] | undefined>;
	nfcPipes: { client?: Pipe; keptAlive: unknown[] };
};

/** Runs in the page, and only carries bytes. */
function interceptNfcService(): void {
	if (!window.MojoInterfaceInterceptor) return;
	const interceptor = new window.MojoInterfaceInterceptor('device.mojom.NFC');
	window.nfcPipes = { keptAlive: [interceptor] };
	interceptor.oninterfacerequest = ({ handle: service }) => {
		const watcher = service.watch({ readable: true }, () => {
			for (let call = service.readMessage(); call.result === 0; call = service.readMessage()) {
				window.nfcPipes.client = call.handles[0] ?? window.nfcPipes.client;
				void window.answerNfcCall([...new Uint8Array(call.buffer)]).then((reply) => {
					if (reply) service.writeMessage(Uint8Array.from(reply), []);
				});
			}
		});
		window.nfcPipes.keptAlive.push(service, watcher);
	};
	interceptor.start();
}

function errorOf(type: keyof typeof ERROR | undefined): mojo.Block {
	return mojo.struct(type ? mojo.struct(ERROR[type], mojo.text(type)) : null);
}

function recordOf({ recordType, data }: TagRecord): mojo.Block {
	const [encoding, language] = recordType === 'text' ? [mojo.text('utf-8'), mojo.text('en')] : [];
	const type = mojo.text(recordType);
	return mojo.struct(
		0,
		type,
		null,
		null,
		encoding ?? null,
		language ?? null,
		mojo.text(data),
		null
	);
}

/** Serves Chromium's internal NFC service, so that all of NDEFReader is the browser's own. */
export function nfcOverMojo(browserVersion: string): NfcTransport {
	async function answer(antenna: Antenna, page: Page, call: Buffer): Promise<mojo.Block | void> {
		const is = (position: number): boolean =>
			mojo.methodOf(call) === mojo.methodId(browserVersion, 'NFC', position);
		const parameters = mojo.parametersOf(call);
		if (is(SERVICE.setClient)) return;
		if (is(SERVICE.cancelPush)) return antenna.cancelWrite();
		if (is(SERVICE.cancelWatch)) return antenna.endScan(page, mojo.integerAt(parameters, 0));
		if (is(SERVICE.watch)) {
			return errorOf(await antenna.startScan(page, mojo.integerAt(parameters, 0)));
		}
		if (!is(SERVICE.push)) throw new Error(`Unknown NFC method ${mojo.methodOf(call)}`);
		const url = mojo.textOf(mojo.follow(parameters, 0, 0, 0, RECORD_DATA_FIELD));
		const overwrite = mojo.integerAt(mojo.follow(parameters, 1), 0) === 1;
		return errorOf((await antenna.write(url, overwrite)) ? undefined : 'io');
	}

	return {
		name: 'mojo',

		async install(context, antenna) {
			await context.exposeBinding('answerNfcCall', async ({ page }, bytes: number[]) => {
				const call = Buffer.from(bytes);
				const reply = await answer(antenna, page, call);
				return reply && [...mojo.makeReply(call, reply)];
			});
			await context.addInitScript(interceptNfcService);
		},

		async deliver(page, scanIds, tag) {
			const position = tag ? CLIENT.onWatch : CLIENT.onError;
			const parameters = tag
				? mojo.struct(
						mojo.integers(scanIds),
						mojo.text(tag.serial),
						mojo.struct(mojo.list(recordsOf(tag).map(recordOf)))
					)
				: errorOf('unsupported');
			const call = mojo.makeCall(mojo.methodId(browserVersion, 'NFCClient', position), parameters);
			await page.evaluate(
				(bytes) => window.nfcPipes.client?.writeMessage(Uint8Array.from(bytes), []),
				[...call]
			);
		}
	};
}
