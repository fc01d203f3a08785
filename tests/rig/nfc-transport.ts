import type { BrowserContext, Page } from '@playwright/test';
import type { NfcProblem } from '#lib/devices/nfc/problem.ts';
import type { Tag } from '#lib/devices/nfc/tag-reader.ts';

/** What a page asks of the phone's NFC hardware. */
export interface Antenna {
	startScan(page: Page, scanId: number): Promise<NfcProblem | undefined>;
	endScan(page: Page, scanId: number): void;
	write(url: string, overwrite: boolean): Promise<boolean>;
	cancelWrite(): void;
}

/** A way between the NDEFReaders of a browser's pages and an antenna. */
export interface NfcTransport {
	readonly name: 'mojo' | 'events';
	install(context: BrowserContext, antenna: Antenna): Promise<void>;
	/** Without a tag, the reading has failed. */
	deliver(page: Page, scanIds: number[], tag: Tag | undefined): Promise<void>;
}

export interface TagRecord {
	recordType: 'url' | 'text' | 'empty';
	data: string;
}

export function recordsOf({ url, content }: Tag): TagRecord[] {
	if (url !== undefined) return [{ recordType: 'url', data: url }];
	if (content === 'empty') return [{ recordType: 'empty', data: '' }];
	return content === 'data' ? [{ recordType: 'text', data: 'Left by another app' }] : [];
}
