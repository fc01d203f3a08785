import { expect, it } from 'vitest';
import { VirtualClock } from '#lib/simulator/radio/virtual-clock.ts';
import { chooseSources } from './arbiter.ts';
import { CardSources } from './card-sources.ts';

const offer = (id, more) => ({
	hero: 'Alda',
	id,
	setup: { input: 'pose' },
	sees: 'turns',
	isUp: true,
	...more
});

it.each([
	['the first of two alike', [offer('a'), offer('b', { sees: 'pose' })], 'a'],
	['one that is up', [offer('a', { isUp: false }), offer('b', { sees: 'face' })], 'b'],
	['one that sees turns', [offer('a', { sees: 'face' }), offer('b')], 'b'],
	[
		'the first while none is up',
		[offer('a', { isUp: false, sees: 'face' }), offer('b', { isUp: false })],
		'a'
	]
])('chooses %s', (_, offers, id) => {
	expect(chooseSources(offers).get('Alda').id).toBe(id);
});

it('lets one source speak for many cards, and tells the fight only what has changed', () => {
	const sources = new CardSources(new VirtualClock());
	const heard = [];
	const feed = ({ kind, hero, command }) => (
		heard.push(`${command?.do ?? kind} ${command?.hero ?? hero}`),
		{}
	);
	sources.connect({ feed });
	let offers = [offer('camera'), offer('camera', { hero: 'Bren' })];
	let announce;
	sources.add({ offers: () => offers, listen: (listener) => (announce = listener) });
	expect(heard.splice(0)).toEqual(['pair Alda', 'link Alda', 'pair Bren', 'link Bren']);

	offers = [offer('camera', { rest: { colour: 'red' } })];
	announce();
	for (const id of ['camera', 'another']) sources.feed(id, { kind: 'sample', hero: 'Alda' });
	expect(heard).toEqual(['unpair Bren', 'rest Alda', 'sample Alda']);
});
