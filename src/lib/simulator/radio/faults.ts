/** All that can be wrong with a virtual device. */
export interface Faults {
	/** The link drops, and no connect succeeds. */
	outOfRange: boolean;
	/** At 0 the device is off. */
	batteryPercent: number;
	/** `Infinity` hangs. A long delay succeeds late, and no disconnect cancels that. */
	connectDelayMs: number;
	/** Of each read, write and subscription. `Infinity` hangs. */
	operationDelayMs: number;
	/** The link stays up, but nothing arrives. */
	silent: boolean;
	/** Each packet is held up by as much as this. Their order is kept. */
	lateMs: number;
	/** The share of packets that never arrive, from 0 to 1. */
	dropShare: number;
	/** The share of packets that wait for the next one and arrive with it, from 0 to 1. */
	glueShare: number;
	/** The device samples no faster than this, whatever it is asked. */
	maxRateHz: number;
}

export const NO_FAULTS: Readonly<Faults> = {
	outOfRange: false,
	batteryPercent: 90,
	connectDelayMs: 60,
	operationDelayMs: 8,
	silent: false,
	lateMs: 0,
	dropShare: 0,
	glueShare: 0,
	maxRateHz: Infinity
};
