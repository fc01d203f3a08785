import { m } from '#lib/messages/messages.js';
import type { Meter } from '#lib/rules/fight.ts';

export function describeMeter(meter: Meter): string {
	return meter.kind === 'hp' ? m.mark_hp(meter) : m.mark_clock(meter);
}
