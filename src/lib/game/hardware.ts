import type { Devices } from '#lib/devices/devices.ts';
import type { Member } from '#lib/party/party.ts';
import { Watchable } from '#lib/watchable.ts';
import type { CameraHub } from './camera-hub.ts';
import { CardSources } from './card-sources.ts';
import { type Paired, Pairings } from './pairings.ts';
import { SensorHub } from './sensor-hub.ts';
import type { Tabletop } from './tabletop.ts';
import { TagHub } from './tag-hub.ts';

/** This device's radios at one table, whether its own or somebody else's. */
export class Hardware extends Watchable {
	readonly devices: Devices;
	readonly table: Tabletop;
	readonly pairings: Pairings;
	readonly sources: CardSources;
	readonly sensors: SensorHub;
	readonly tags: TagHub;
	/** Once one has been used. */
	camera: CameraHub | undefined;
	#cameraLoading: Promise<CameraHub> | undefined;

	constructor(devices: Devices, table: Tabletop, keep: (paired: Paired) => void) {
		super();
		this.devices = devices;
		this.table = table;
		this.sources = new CardSources(devices.clock);
		this.pairings = new Pairings(keep);
		this.pairings.listen(() => this.changed());
		this.sensors = new SensorHub(this);
		this.tags = new TagHub(this);
		this.sources.add(this.sensors);
		this.pairings.listen(() => {
			if (this.isActive && devices.camera?.memory.read().isOn) void this.loadCamera();
		});
	}

	loadCamera(): Promise<CameraHub> {
		return (this.#cameraLoading ??= this.#addCamera());
	}

	get paired(): Paired {
		return this.pairings.current;
	}

	get members(): Member[] {
		return this.paired.members;
	}

	get isActive(): boolean {
		return this.pairings.isActive;
	}

	async #addCamera(): Promise<CameraHub> {
		const { camera, clock } = this.devices;
		if (!camera) throw new Error('This table has no camera');
		const [{ CameraHub }, device] = await Promise.all([import('./camera-hub.ts'), camera.load()]);
		this.camera = new CameraHub(this, device, camera.memory, clock);
		this.sources.add(this.camera);
		this.changed();
		return this.camera;
	}
}
