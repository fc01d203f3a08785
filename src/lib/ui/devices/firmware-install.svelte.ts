import type { Radio } from '#lib/devices/bluetooth/radio.ts';
import type { InstallProblem } from '#lib/devices/puck/install-firmware.ts';
import type { Hardware } from '#lib/game/hardware.ts';
import { fail } from '#lib/outcome.ts';

/** Puts the firmware on a Puck.js that the user picks. Any try may follow any other. */
export class FirmwareInstall {
	isRunning = $state(false);
	/** From 0 to 1, once a Puck has been picked. */
	progress = $state<number>();
	/** `in-use`: that Puck is a hero's sensor, whose link would fight the installer for it. */
	problem = $state<InstallProblem | 'in-use'>();

	readonly #hardware: Hardware;

	constructor(hardware: Hardware) {
		this.#hardware = hardware;
	}

	/** Must follow a user's gesture. Resolves to the Puck's id if it now runs the firmware. */
	async run(): Promise<string | undefined> {
		const { devices, sensors } = this.#hardware;
		if (!devices.loadRadio || this.isRunning) return undefined;
		this.isRunning = true;
		this.problem = undefined;
		const [radio, { installFirmware }] = await Promise.all([
			devices.loadRadio(),
			import('#lib/devices/puck/install-firmware.ts')
		]);

		let deviceId: string | undefined;
		const choose: Radio['choose'] = async (request) => {
			const chosen = await radio.choose(request);
			if (!chosen.ok) return chosen;
			deviceId = chosen.value.id;
			if (!sensors.isLinked(deviceId)) return chosen;
			this.problem = 'in-use';
			return fail('cancelled');
		};
		const installed = await installFirmware({ choose }, devices.clock, (share) => {
			this.progress = share;
		});
		this.isRunning = false;
		this.progress = undefined;
		if (!installed.ok && installed.problem !== 'cancelled') this.problem = installed.problem;
		return installed.ok ? deviceId : undefined;
	}
}
