import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { GM } from '#lib/cards/cards.ts';
import { fail, type Outcome } from '#lib/outcome.ts';
import { MAX_MARKERS } from '#lib/sight/markers.ts';
import { markerSchema, pictureSchema } from '#lib/sight/state.ts';
import type { Command, Input } from '#lib/table/input.ts';
import { commandSchema } from '../command-schema.ts';
import { colour } from '../fight-schema.ts';
import { finite, flag, isObject, listOf, parseWith, type Schema, vector } from '../schema.ts';
import { bearing, origin, pose, token } from '../table-schema.ts';

const t = v.pipe(finite, v.minValue(0));
const hero = v.string();
const hex = v.pipe(v.string(), v.regex(/^(?:[0-9a-f]{2})*$/i, 'should be pairs of hex digits'));

function line<Line>(schema: Schema<Line>, toInput: (line: Line) => Input): Schema<Input> {
	return v.pipe(schema, v.transform(toInput));
}

/** Each kind of line, by the field that marks it. */
const LINES = Object.entries({
	acc: line(
		v.object({ t, hero, acc: vector, gyro: v.optional(vector), atRest: flag }),
		({ t, hero, acc, gyro, atRest }) => ({
			kind: 'sample',
			t,
			hero,
			acc,
			gyro,
			...(atRest && { atRest })
		})
	),
	notify: line(
		v.object({
			t,
			hero,
			notify: hex,
			characteristic: v.optional(v.pipe(v.string(), v.toLowerCase()))
		}),
		({ t, hero, notify, characteristic }) => ({
			kind: 'packet',
			t,
			hero,
			bytes: hexToBytes(notify),
			characteristic
		})
	),
	pose: line(v.object({ t, hero, pose }), ({ pose, ...fields }) => ({
		kind: 'rest',
		...fields,
		rest: pose
	})),
	rest: line(
		v.object({ t, hero, rest: v.object({ colour, bearing: v.optional(bearing) }) }),
		(fields) => ({ kind: 'rest', ...fields })
	),
	token: line(v.object({ t, token, age: v.optional(t) }), (fields) => ({
		kind: 'token',
		...fields
	})),
	scan: line(v.object({ t, hero, scan: colour, age: v.optional(t) }), ({ t, hero, scan, age }) => ({
		kind: 'scan',
		t,
		hero,
		colour: scan,
		age
	})),
	seen: line(
		v.object({ t, seen: listOf(markerSchema, MAX_MARKERS), camera: v.optional(pictureSchema) }),
		({ t, seen, camera }) => ({ kind: 'seen', t, markers: seen, camera })
	),
	link: line(
		v.object({ t, hero, link: v.picklist(['lost', 'up', 'unseen']) }),
		({ t, hero, link }) => ({
			kind: 'link',
			t,
			hero,
			up: link !== 'lost',
			...(link === 'unseen' && { unseen: true })
		})
	),
	do: line(
		v.intersect([v.object({ t, source: v.optional(origin) }), commandSchema]),
		({ t, source, ...command }) => ({ kind: 'command', t, source, command })
	)
});

const timeLine = line(v.object({ t }), ({ t }) => ({ kind: 'time', t }));

export function parseLine(data: unknown): Outcome<Input, string> {
	if (!isObject(data)) return fail('should be a JSON object');
	for (const [mark, schema] of LINES) {
		if (mark in data) return parseWith(schema, data.gm === true ? { ...data, hero: GM } : data);
	}
	const isTime =
		'expect' in data || 'note' in data || Object.keys(data).every((key) => key === 't');
	if (isTime) return parseWith(timeLine, data);
	return fail(
		`unknown kind of line; it should have one of ${LINES.map(([mark]) => mark).join(', ')}`
	);
}

export function makeLine(input: Input): object {
	const line = fieldsOf(input);
	return line.hero === GM ? { ...line, hero: undefined, gm: true } : line;
}

function fieldsOf(input: Input): Record<string, unknown> {
	const { t } = input;
	switch (input.kind) {
		case 'time':
			return { t };
		case 'packet':
			return {
				t,
				hero: input.hero,
				notify: bytesToHex(input.bytes),
				characteristic: input.characteristic
			};
		case 'sample':
			return { t, hero: input.hero, acc: input.acc, gyro: input.gyro, atRest: input.atRest };
		case 'rest':
			return { t, hero: input.hero, ['sideways' in input.rest ? 'pose' : 'rest']: input.rest };
		case 'token':
			return { t, token: input.token, age: input.age };
		case 'scan':
			return { t, hero: input.hero, scan: input.colour, age: input.age };
		case 'seen':
			return { t, seen: input.markers, camera: input.camera };
		case 'link':
			return { t, hero: input.hero, link: input.unseen ? 'unseen' : input.up ? 'up' : 'lost' };
		case 'command':
			return { t, ...flatten(input.command), source: input.source };
	}
}

function flatten(command: Command): object {
	return command.do === 'pair' ? { ...command, ...command.setup, setup: undefined } : command;
}
