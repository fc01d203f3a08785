import { expect, test } from 'vitest';
import { Marker } from './marker.svelte.ts';

test.each([
	['They wake the sleeping cave ogre at dawn.', ['ogre', 'cave'], 'cave ogre'],
	['It is said that giant cave bears live here.', ['giant', 'bears'], 'giant cave bears'],
	['They are met by Sister Agnes of the Mire.', ['Sister'], 'Sister Agnes of the Mire'],
	['V jeskyni je prý starý zlobr.', ['starý', 'zlobr'], 'starý zlobr']
])('a missed name in %j is chosen in two touches', (text, words, name) => {
	const marker = new Marker(text, [], () => ({}));
	for (const word of words) {
		const from = text.indexOf(word);
		marker.touch({ at: 0, from, to: from + word.length });
	}
	expect(marker.chosenWords).toBe(name);
});

test.each(['Drakes (4)', 'Drakes x4'])(
	'touched words take the count that follows them in %j',
	(words) => {
		const marker = new Marker(`If it is too easy, they meet ${words} at the ford.`, [], () => ({}));
		marker.touch({ at: 0, from: 29, to: 35 });
		marker.change({ role: 'enemy' });
		expect(marker.chosenMark?.entry).toMatchObject({ name: 'Drakes', count: '4' });
	}
);
