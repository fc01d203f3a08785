/** This list replaces Playwright's, so it repeats those of its entries that matter here. */
const DISABLED_FEATURES = [
	// Each new window would load two pages for its address bar, which doubles the cost of a test.
	'WebUIOmniboxPopup',
	'WebUIOmniboxAimPopup',
	'WebUIOmniboxFullPopup',
	// These would reach for the network.
	'AimEnabled',
	'HttpsFirstBalancedModeAutoEnable',
	'HttpsUpgrades',
	'LensOverlay',
	'MediaRouter',
	'NetworkTimeServiceQuerying',
	'OptimizationHints',
	'PreconnectToSearch',
	// Playwright relies on these being off.
	'AvoidUnnecessaryBeforeUnloadCheckSync',
	'DestroyProfileOnBrowserClose',
	'PaintHolding',
	'ThirdPartyStoragePartitioning'
];

export const CHROMIUM_FLAGS = [`--disable-features=${DISABLED_FEATURES.join(',')}`];
