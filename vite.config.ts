import { paraglideVitePlugin } from '@inlang/paraglide-js';
import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig, type Plugin } from 'vitest/config';

export const messages = paraglideVitePlugin({
	project: './project.inlang',
	outdir: './src/lib/messages',
	strategy: ['globalVariable', 'baseLocale'],
	emitReadme: false
});

/** SvelteKit's client, the layout and the start page. */
const START_PAGE = /kit.src.runtime.client.entry|generated.root|generated.client.*nodes.[012]\.js/;

/** One file for all that a first visit needs: each further request costs a round trip. */
const startChunk: Plugin = {
	name: 'start-chunk',
	applyToEnvironment: (environment) => environment.name === 'client',
	outputOptions: (options) => ({
		...options,
		codeSplitting: { groups: [{ name: 'start', test: START_PAGE }] }
	})
};

export default defineConfig({
	plugins: [messages, sveltekit(), startChunk],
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
