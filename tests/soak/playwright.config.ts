import { defineConfig } from '@playwright/test';
import config from '../../playwright.config.ts';

export default defineConfig(config, {
	testDir: '.',
	testMatch: '*.test.ts',
	globalSetup: '../rig/install-programs.ts',
	timeout: 45 * 60_000
});
