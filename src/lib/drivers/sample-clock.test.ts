import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { createSampleClock, timeSamples } from './sample-clock.ts';

interface Stream {
	hz: number;
	perPacket: number;
	from?: number;
	seconds?: number;
	lostShare?: number;
}

/** Packets come up to 30 ms late and in order; one in fifty stalls for 240 ms. */
function run(clock: ReturnType<typeof createSampleClock>, stream: Stream) {
	const { hz, perPacket, from = 0, seconds = 20, lostShare = 0 } = stream;
	const random = xoroshiro128plus(hz);
	const timed: { t: number; arrivedAt: number }[] = [];
	let arrivedAt = from;
	for (let sentAt = from; sentAt < from + seconds; sentAt += perPacket / hz) {
		if (uniformFloat64(random) < lostShare) continue;
		const delayS = uniformFloat64(random) < 0.02 ? 0.24 : 0.03 * uniformFloat64(random);
		arrivedAt = Math.max(arrivedAt, sentAt + delayS);
		for (const t of timeSamples(clock, arrivedAt, perPacket)) timed.push({ t, arrivedAt });
	}
	return timed;
}

/** The worst error in the length of half a second, the time that a turn takes. */
function worstStretch(timed: { t: number }[], hz: number): number {
	const span = Math.round(hz / 2);
	const errors = timed.slice(span).map(({ t }, i) => Math.abs(((t - timed[i].t) * hz) / span - 1));
	return Math.max(...errors);
}

test.each([
	{ hz: 10, perPacket: 1 },
	{ hz: 25, perPacket: 1 },
	{ hz: 49, perPacket: 2 },
	{ hz: 50, perPacket: 2, lostShare: 0.02 },
	{ hz: 100, perPacket: 4 },
	{ hz: 200, perPacket: 8 }
])('finds the rate within three seconds: %o', (stream) => {
	const timed = run(createSampleClock(50), stream);
	expect(worstStretch(timed.slice(3 * stream.hz), stream.hz)).toBeLessThan(0.08);
	expect(timed.every(({ t, arrivedAt }, i) => t <= arrivedAt && !(t < timed[i - 1]?.t))).toBe(true);
});

test.each([
	[10, 50],
	[50, 25]
])('follows a change from %i Hz to %i Hz', (before, after) => {
	const clock = createSampleClock(50);
	run(clock, { hz: before, perPacket: 1 });
	const timed = run(clock, { hz: after, perPacket: 1, from: 20.3 });
	expect(worstStretch(timed.slice(4 * after), after)).toBeLessThan(0.08);
});

test('keeps the rate across a long silence, and resumes at the present', () => {
	const clock = createSampleClock(50);
	run(clock, { hz: 25, perPacket: 1 });
	expect(timeSamples(clock, 60, 2)).toEqual([expect.closeTo(59.96, 2), expect.closeTo(60, 9)]);
});
