import { defineConfig } from 'vite';

export default defineConfig({
	publicDir: false,
	build: { ssr: 'src/cli/main.ts', outDir: 'build/cli', target: 'node20' }
});
