import { defineConfig } from '@playwright/test';

export default defineConfig({
	testDir: 'tests',
	testMatch: '{journeys,rig}/**/*.test.ts',
	globalSetup: './tests/rig/install-programs.ts',
	forbidOnly: Boolean(process.env.CI),
	// Journeys spend most of their time waiting for cards that move in real time.
	workers: 3,
	// No test is timed; these only keep a busy machine from failing one.
	timeout: 120_000,
	expect: { timeout: 15_000 },
	reporter: 'list',
	use: {
		locale: 'en-GB',
		serviceWorkers: 'block',
		actionTimeout: 20_000,
		screenshot: 'only-on-failure'
	}
});
