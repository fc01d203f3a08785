import { expect, test } from 'vitest';
import { createParty } from '#lib/party/party.ts';
import { keepGear, withGear } from './gear.ts';

const tag = (id, owner, serials = {}) => ({ id, owner, serials });
const alda = { kind: 'hero', id: 'a' };
const sensor = { deviceId: '1', deviceName: 'WT901', input: 'witmotion' };
const hosts = {
	...createParty('p'),
	members: [
		{ id: 'a', name: 'Alda' },
		{ id: 'b', name: 'Bren' }
	],
	tagCards: [
		tag('printed', alda),
		tag('b', { kind: 'hero', id: 'b' }),
		tag('gm', { kind: 'next-round' })
	]
};

test('a player has their own hero’s cards, a co-GM all, and a watcher none', () => {
	const cardsFor = (seat) => withGear(hosts, seat, undefined).tagCards.map(({ id }) => id);
	expect([{ hero: 'a' }, { coGm: 'approved' }, { coGm: 'asked' }].map(cardsFor)).toEqual([
		['printed'],
		['printed', 'b', 'gm'],
		[]
	]);
});

test('what a guest has paired comes back with that party, and with no other', () => {
	const paired = {
		...hosts,
		members: [{ ...hosts.members[0], sensor }],
		tagCards: [hosts.tagCards[0], tag('own', alda, { green: '04:01' })]
	};
	const gear = keepGear([], paired, hosts, { hero: 'a' });
	expect(gear[0].tagCards).toEqual([paired.tagCards[1]]);
	expect(withGear(hosts, { hero: 'a' }, gear)).toEqual({
		...paired,
		tagCards: paired.tagCards.toReversed()
	});
	expect(withGear({ ...hosts, id: 'q' }, { hero: 'a' }, gear).members[0].sensor).toBeUndefined();
});

test('playing another hero, or at another table, loses no pairing', () => {
	const play = (gear, table, hero, change) =>
		keepGear(gear, { ...withGear(table, { hero }, gear), ...change }, table, { hero });
	const own = tag('own', alda, { green: '04:01' });
	let gear = play([], hosts, 'a', { members: [{ ...hosts.members[0], sensor }], tagCards: [own] });
	gear = play(gear, hosts, 'b', {});
	gear = play(gear, { ...hosts, id: 'q' }, 'a', {});
	const { members, tagCards } = withGear(hosts, { hero: 'a' }, gear);
	expect([members[0].sensor, tagCards[0]]).toEqual([sensor, own]);

	gear = play(gear, hosts, 'a', { members: [hosts.members[0]], tagCards: [] });
	expect(gear.at(-1)).toMatchObject({ members: [], tagCards: [] });
});
