/** Debian's Firefox and WebKit. Playwright drives only its own builds of those, so this is WebDriver. */
import { Builder, type WebDriver } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { startChild } from './child.ts';
import { findGeckodriver, findOnPath } from './programs.ts';

type Work = (driver: WebDriver) => Promise<void>;

export const OTHER_BROWSERS = {
	Firefox: { isInstalled: () => findOnPath('firefox-esr') && findGeckodriver(), run: inFirefox },
	WebKit: { isInstalled: () => findOnPath('WebKitWebDriver') && findOnPath('Xvfb'), run: inWebKit }
};

function inFirefox(work: Work): Promise<void> {
	const options = { binary: findOnPath('firefox-esr'), args: ['--headless'] };
	// Each geckodriver would otherwise want the same port for its WebSocket.
	const service = new DriverService.Builder(findGeckodriver()).addArguments('--websocket-port=0');
	return drive(service, { browserName: 'firefox', 'moz:firefoxOptions': options }, work);
}

/** WebKitGTK has no headless mode, so it gets a virtual display. */
async function inWebKit(work: Work): Promise<void> {
	const display = await startChild('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp'], /\d+/);
	const service = new DriverService.Builder(findOnPath('WebKitWebDriver')).setEnvironment({
		...process.env,
		DISPLAY: `:${display.address}`
	});
	try {
		await drive(service, { browserName: 'MiniBrowser' }, work);
	} finally {
		await display.stop();
	}
}

async function drive(builder, capabilities: object, work: Work): Promise<void> {
	const service = builder.setLoopback(true).build();
	try {
		const address = await service.start();
		const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
		await work(driver).finally(() => driver.quit());
	} finally {
		await service.kill();
	}
}
