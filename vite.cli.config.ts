import { defineConfig } from 'vite';
import { messages } from './vite.config.ts';

export default defineConfig({
	plugins: [messages],
	publicDir: false,
	build: {
		ssr: 'src/cli/main.ts',
		outDir: 'build/cli',
		target: 'node20',
		rolldownOptions: { output: { chunkFileNames: '[name].js' } }
	}
});
