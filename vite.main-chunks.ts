import type { Plugin } from 'vite';

/**
 * Each holds its modules and all that they import, less what an earlier one has. As the first two are
 * small, they arrive first, and run while the third is still on its way.
 */
const GROUPS = [
	{ name: 'svelte', test: /svelte.src.(index-client|internal.client.index)\.js$/ },
	{ name: 'kit', test: /kit.src.runtime.client.entry/ },
	{ name: 'start', test: /client-optimized.app\.js$/ },
	{ name: 'fight', test: /ui.shell.RealFight\.svelte$|ui.state.live-table/ }
];

/** SvelteKit's numbers for the layout, the error page and the start page. */
const EAGER_NODES = [0, 1, 2];

/** Few files for a first visit and for a fight: each request costs time, even offline. */
export const mainChunks: Plugin = {
	name: 'main-chunks',
	applyToEnvironment: (environment) => environment.name === 'client',
	options: (options) => ({ ...options, preserveEntrySignatures: 'allow-extension' }),
	outputOptions: (options) => ({ ...options, codeSplitting: { groups: GROUPS } }),
	transform: {
		filter: { id: /client-optimized.app\.js$/ },
		handler: (code) => EAGER_NODES.reduce(importAtOnce, code)
	},
	// With this first line, Chrome compiles a file as it arrives, and off the main thread.
	generateBundle: {
		order: 'post',
		handler(_options, bundle) {
			for (const file of Object.values(bundle)) {
				if (file.type === 'chunk' && file.moduleIds.some(isHeadOfGroup)) {
					file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
				}
			}
		}
	}
};

function isHeadOfGroup(moduleId: string): boolean {
	return GROUPS.some(({ test }) => test.test(moduleId));
}

function importAtOnce(code: string, node: number): string {
	const onDemand = `() => import('./nodes/${node}')`;
	if (!code.includes(onDemand)) throw new Error(`SvelteKit no longer writes ${onDemand}`);
	const atOnce = code.replace(onDemand, `async () => node${node}`);
	return `${atOnce}\nimport * as node${node} from './nodes/${node}';`;
}
