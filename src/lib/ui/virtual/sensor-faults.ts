import type { Faults } from '#lib/simulator/radio/faults.ts';

/** What each switch does to a sensor. */
export const SENSOR_FAULTS = {
	'out-of-range': { outOfRange: true },
	'flat-battery': { batteryPercent: 0 },
	hangs: { connectDelayMs: Infinity },
	silent: { silent: true },
	late: { lateMs: 300 },
	dropped: { dropShare: 0.2 },
	glued: { glueShare: 0.5 },
	slow: { maxRateHz: 4 }
} as const satisfies Record<string, Partial<Faults>>;

export type SensorFault = keyof typeof SENSOR_FAULTS;
