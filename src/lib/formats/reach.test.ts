import { expect, it } from 'vitest';
import { reachOf } from './reach.ts';

it.each([
	['localhost', ['localhost:4173', 'app.localhost', '127.0.0.1', '[::1]']],
	['lan', ['192.168.1.5', '10.0.0.2', '172.31.0.1', '169.254.3.4', '100.64.0.1', '[fd12:3456::1]']],
	['lan', ['[fe80::1]', 'laptop', 'laptop.local', 'laptop.local.', 'nas.home.arpa']],
	['public', ['example.org', '172.32.0.1', '100.128.0.1', '10.example.org', '[2001:db8::1]']],
	['public', ['localhost.example.org', '127.example.org', 'notlocal.org']]
])('takes as %s: %j', (reach, hosts) => {
	for (const host of hosts) expect(reachOf(`https://${host}/`), host).toBe(reach);
});
