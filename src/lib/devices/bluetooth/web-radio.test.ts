import { expect, it } from 'vitest';
import { chooserProblem } from './web-radio.ts';

it.each([
	['NotFoundError', 'User cancelled the requestDevice() chooser.', 'cancelled'],
	['NotFoundError', 'Bluetooth adapter not available.', 'radio-off'],
	['NotFoundError', 'Bluetooth Low Energy not available.', 'unsupported'],
	['NotFoundError', 'Web Bluetooth API globally disabled.', 'refused'],
	['NotFoundError', 'User denied the browser permission to scan for Bluetooth devices.', 'refused'],
	['SecurityError', 'Must be handling a user gesture to show a permission request.', 'refused'],
	['UnknownError', 'Something new', 'connect-failed']
])('takes the chooser’s %s "%s" to mean %s', (name, message, problem) => {
	expect(chooserProblem(new DOMException(message, name))).toBe(problem);
});
