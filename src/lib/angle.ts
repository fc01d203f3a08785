/** The angle nearest to zero that differs from `degrees` by whole periods. */
export function wrapped(degrees: number, period: number): number {
	return degrees - period * Math.round(degrees / period);
}
