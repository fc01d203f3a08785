import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { startStaticHost } from '../support/static-host.ts';

const FILES = {
	'package.json': '{ "type": "module" }',
	'svelte.config.js': `import adapter from '@sveltejs/adapter-static';
		export default { kit: { adapter: adapter({ precompress: true }) } };`,
	'vite.config.js': `import { sveltekit } from '@sveltejs/kit/vite';
		export default { plugins: [sveltekit()] };`,
	'src/app.html': `<!doctype html><html><head><link rel="icon" href="data:," />%sveltekit.head%</head>
		<body><div>%sveltekit.body%</div></body></html>`,
	'src/routes/+layout.js': 'export const prerender = true;',
	'src/routes/+page.svelte': `<script>let works = $state(false); $effect(() => { works = true; });</script>
		<button disabled={!works}>Hello</button>`
};

/** Builds and serves the least that SvelteKit can be, with this project's own packages. */
export async function serveEmptyApp(): Promise<{ address: string } & Disposable> {
	const root = mkdtempSync(join(tmpdir(), 'empty-app-'));
	for (const [path, text] of Object.entries(FILES)) {
		mkdirSync(dirname(join(root, path)), { recursive: true });
		writeFileSync(join(root, path), text);
	}
	symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
	execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build'], {
		cwd: root,
		stdio: 'ignore'
	});
	const host = await startStaticHost();
	host.deploy(join(root, 'build'));
	return {
		address: host.address,
		[Symbol.dispose]() {
			host.stop();
			rmSync(root, { recursive: true });
		}
	};
}
