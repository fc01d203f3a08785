import { paraglideVitePlugin } from '@inlang/paraglide-js';
import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig, type Plugin } from 'vitest/config';

export const messages = paraglideVitePlugin({
	project: './project.inlang',
	outdir: './src/lib/messages',
	strategy: ['globalVariable', 'baseLocale'],
	emitReadme: false
});

/** Each holds its modules and all that they import, less what an earlier one has. */
const MAIN_CHUNKS = [
	{ name: 'framework', test: /kit.src.runtime.client.entry/ },
	{ name: 'start', test: /generated.root|generated.client.*nodes.[012]\.js/ },
	{ name: 'fight', test: /ui.shell.RealFight\.svelte$|ui.state.live-table/ }
];

/** Few files for a first visit and for a fight: each request costs time, even offline. */
const mainChunks: Plugin = {
	name: 'main-chunks',
	applyToEnvironment: (environment) => environment.name === 'client',
	outputOptions: (options) => ({ ...options, codeSplitting: { groups: MAIN_CHUNKS } }),
	// With this first line, Chrome compiles a file as it arrives, and off the main thread.
	generateBundle: {
		order: 'post',
		handler(_options, bundle) {
			for (const file of Object.values(bundle)) {
				if (file.type !== 'chunk' || !MAIN_CHUNKS.some(({ name }) => name === file.name)) continue;
				file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
			}
		}
	}
};

export default defineConfig({
	plugins: [messages, sveltekit(), mainChunks],
	// The installer imports the firmware's source.
	server: { fs: { allow: ['firmware-protocol'] } },
	test: {
		include: ['{src,firmware-protocol}/**/*.test.ts'],
		maxWorkers: '100%',
		// No test is timed; this only keeps a busy machine from failing the long property tests.
		testTimeout: 60_000,
		expect: { requireAssertions: true }
	}
});
