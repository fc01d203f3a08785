import { paraglideVitePlugin } from '@inlang/paraglide-js';
import { sveltekit } from '@sveltejs/kit/vite';
import { defineConfig } from 'vitest/config';

export default defineConfig({
	plugins: [
		paraglideVitePlugin({
			project: './project.inlang',
			outdir: './src/lib/messages',
			strategy: ['globalVariable', 'baseLocale'],
			emitReadme: false
		}),
		sveltekit()
	],
	test: {
		include: ['{src,firmware-protocol}/**/*.test.ts'],
		// No test is timed; this only keeps a busy machine from failing the long property tests.
		testTimeout: 60_000,
		expect: { requireAssertions: true }
	}
});
