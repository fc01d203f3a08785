import { m } from '#lib/messages/messages.js';
import type { Counter, Meter } from '#lib/rules/fight.ts';
import { TICKS_IN_A_BOX } from '#lib/rules/games.ts';

/** "12/30", or "12/30 +5" with temporary ones. */
export function describeHitPoints({ value, max, temp }: Meter): string {
	return `${value}/${max}${temp ? ` +${temp}` : ''}`;
}

export function nameCounter({ name }: { name: string }): string {
	return name || m.shape_clock();
}

/** "2/6". A progress track counts its full boxes. */
export function describeCount({ shape, value, max }: Counter): string {
	const unit = shape === 'progress' ? TICKS_IN_A_BOX : 1;
	return `${Math.floor(value / unit)}/${Math.ceil(max / unit)}`;
}
