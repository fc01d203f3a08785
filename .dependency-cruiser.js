/** ESLint keeps imports pointing one way between folders. This finds circles within them, types included. */
export default {
	forbidden: [{ name: 'no-circles', severity: 'error', from: {}, to: { circular: true } }],
	options: {
		includeOnly: '^src/',
		exclude: '^src/lib/messages/|\\.test\\.ts$',
		tsPreCompilationDeps: true
	}
};
