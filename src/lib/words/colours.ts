import { m } from '#lib/messages/messages.js';
import type { Colour } from '#lib/pose.ts';

export function nameColour(colour: Colour): string {
	return colour === 'green' ? m.colour_green() : m.colour_red();
}
