import { defineConfig } from 'vite';

/** One module with no imports, for Node.js and browsers alike. */
export default defineConfig({
	publicDir: false,
	build: {
		lib: { entry: 'src/engine/index.ts', formats: ['es'], fileName: 'index' },
		outDir: 'build/engine',
		minify: false
	}
});
