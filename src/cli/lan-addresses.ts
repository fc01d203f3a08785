import { networkInterfaces } from 'node:os';

/** Those of containers, virtual machines and VPNs, which a phone at the table seldom reaches. */
const VIRTUAL =
	/^(docker|br-|bridge|veth|virbr|vmnet|vbox|tun|utun|tap|wg|tailscale|zt)|vmware|virtual/i;

/** This machine's IPv4 addresses, the likeliest to be on the table's Wi-Fi first. */
export function lanAddresses(interfaces = networkInterfaces()): string[] {
	return Object.entries(interfaces)
		.toSorted(([one], [other]) => Number(VIRTUAL.test(one)) - Number(VIRTUAL.test(other)))
		.flatMap(([, addresses]) => addresses ?? [])
		.filter(({ family, internal }) => family === 'IPv4' && !internal)
		.map(({ address }) => address)
		.filter((address) => !address.startsWith('169.254.'));
}
