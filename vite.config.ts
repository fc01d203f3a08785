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
const FIGHT_SCREEN = /ui.shell.RealFight\.svelte$|ui.state.live-table/;

/** One file for a first visit and one for a fight: a request costs a round trip, even offline. */
const fewChunks: Plugin = {
	name: 'few-chunks',
	applyToEnvironment: (environment) => environment.name === 'client',
	outputOptions: (options) => ({
		...options,
		codeSplitting: {
			groups: [
				{ name: 'start', test: START_PAGE, priority: 1 },
				{ name: 'fight', test: FIGHT_SCREEN }
			]
		}
	}),
	// With this first line, Chrome compiles a file as it arrives, and off the main thread.
	generateBundle: {
		order: 'post',
		handler(_options, bundle) {
			for (const file of Object.values(bundle)) {
				if (file.type !== 'chunk' || !['start', 'fight'].includes(file.name)) continue;
				file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
			}
		}
	}
};

export default defineConfig({
	plugins: [messages, sveltekit(), fewChunks],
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
