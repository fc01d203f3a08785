// As much of Mojo, the format of Chromium's messages between processes, as its NFC service needs.
import { createHash } from 'node:crypto';

/** An encoded struct or array, followed by all that it points to. Pointers are relative. */
export type Block = Buffer;
/** Takes eight bytes: a small integer, a pointer to a block, or a null pointer. */
type Field = number | Block | null;

const REPLY_FLAG = 2;

/** Official builds scramble each method's number with the browser's version. */
export function methodId(version: string, interfaceName: string, position: number): number {
	const [major, minor, build, patch] = version.split('.');
	const salt = `MAJOR=${major}\nMINOR=${minor}\nBUILD=${build}\nPATCH=${patch}\n`;
	const digest = createHash('sha256').update(`${salt}${interfaceName}${position}`).digest();
	return digest.readUInt32LE() & 0x7fffffff;
}

function uint32s(...values: number[]): Buffer {
	return Buffer.from(Uint32Array.from(values).buffer);
}

function plainArray(content: Buffer, count: number): Block {
	const padding = Buffer.alloc(-content.length & 7);
	return Buffer.concat([uint32s(8 + content.length, count), content, padding]);
}

function withFields(fields: Field[], versionOrCount: number): Block {
	const size = 8 + 8 * fields.length;
	let end = size;
	const slots = fields.map((field, index) => {
		if (!Buffer.isBuffer(field)) return uint32s(field ?? 0, 0);
		const pointer = uint32s(end - (8 + 8 * index), 0);
		end += field.length;
		return pointer;
	});
	const blocks = fields.filter((field) => Buffer.isBuffer(field));
	return Buffer.concat([uint32s(size, versionOrCount), ...slots, ...blocks]);
}

export const struct = (...fields: Field[]): Block => withFields(fields, 0);
export const list = (items: Block[]): Block => withFields(items, items.length);
export const text = (value: string): Block =>
	plainArray(Buffer.from(value), Buffer.byteLength(value));
export const integers = (values: number[]): Block => plainArray(uint32s(...values), values.length);

export function makeCall(method: number, parameters: Block): Buffer {
	return Buffer.concat([uint32s(24, 0, 0, method, 0, 0), parameters]);
}

export function makeReply(call: Buffer, parameters: Block): Buffer {
	const requestId = call.subarray(24, 32);
	return Buffer.concat([uint32s(32, 1, 0, methodOf(call), REPLY_FLAG, 0), requestId, parameters]);
}

export const methodOf = (call: Buffer): number => call.readUInt32LE(12);
export const parametersOf = (call: Buffer): Block => call.subarray(call.readUInt32LE(0));
export const integerAt = (block: Block, field: number): number => block.readUInt32LE(8 + 8 * field);
export const textOf = (block: Block): string => block.toString('utf8', 8, block.readUInt32LE(0));

/** Follows the pointer in each of these fields in turn. */
export function follow(block: Block, ...fields: number[]): Block {
	return fields.reduce((at, field) => at.subarray(8 + 8 * field + integerAt(at, field)), block);
}
