/** Who can open an address: anyone, only devices on the same network, or only this device. */
export type Reach = 'public' | 'lan' | 'localhost';

const LOCALHOST = /(^|\.)localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/;
const LAN_NAME = /^[^.:]+$|\.(local|lan|home|internal|home\.arpa)$/;
/** The private, link-local and carrier-grade NAT ranges. */
const LAN_IPV4 =
	/^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/;
const LAN_IPV6 = /^\[f([cd][0-9a-f]|e[89ab])[0-9a-f]:/;

export function reachOf(address: string): Reach {
	const host = new URL(address).hostname.replace(/\.$/, '');
	if (LOCALHOST.test(host)) return 'localhost';
	return [LAN_NAME, LAN_IPV4, LAN_IPV6].some((pattern) => pattern.test(host)) ? 'lan' : 'public';
}
