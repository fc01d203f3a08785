import type { EventEmitter } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import dbus from '@homebridge/dbus-native';
import { startChild } from './child.ts';

export type Variant = [signature: string, value: unknown];
export type Properties = Record<string, Variant>;
type Method = (...args: never[]) => Variant | void | Promise<Variant | void>;

export interface BusObject {
	interface: string;
	properties: Properties;
	methods?: Record<string, Method>;
}

interface Call {
	type: number;
	serial: number;
	sender: string;
	path: string;
	member: string;
	body?: never[];
}

/** The library's own types leave these parts out. */
interface Client {
	serial: number;
	connection: EventEmitter & { message(message: object): void; end(): void };
	requestName(name: string, flags: number, done: (error: unknown) => void): void;
}
const library = dbus as unknown as { createClient(options: { busAddress: string }): Client };

const TYPE = { call: 1, reply: 2, error: 3, signal: 4 };
const OBJECT_MANAGER = 'org.freedesktop.DBus.ObjectManager';
const configFor = (address: string): string => `<busconfig>
	<listen>${address}</listen>
	<auth>EXTERNAL</auth>
	<policy context="default">
		<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
	</policy>
</busconfig>`;

/** A D-Bus of its own, on which one service publishes objects with one interface each. */
export class PrivateBus {
	readonly address: string;
	readonly stop: () => void;
	readonly #client: Client;
	readonly #objects = new Map<string, BusObject>();

	static async start(daemonPath: string, serviceName: string): Promise<PrivateBus> {
		const folder = mkdtempSync(join(tmpdir(), 'greenside-bus-'));
		const config = join(folder, 'bus.conf');
		const address = `unix:path=${join(folder, 'socket')}`;
		writeFileSync(config, configFor(address));
		const args = [`--config-file=${config}`, '--nofork', '--print-address'];
		const daemon = await startChild(daemonPath, args, /unix:/);

		const client = library.createClient({ busAddress: address });
		await promisify(client.requestName.bind(client))(serviceName, 0);
		return new PrivateBus(address, client, () => {
			client.connection.on('error', () => undefined).end();
			daemon.stop();
			rmSync(folder, { recursive: true, force: true });
		});
	}

	private constructor(address: string, client: Client, stop: () => void) {
		this.address = address;
		this.stop = stop;
		this.#client = client;
		// The library would answer every call as unknown, before this class could.
		client.connection.removeAllListeners('message').on('message', (message: Call) => {
			if (message.type === TYPE.call) void this.#answer(message);
		});
	}

	add(path: string, object: BusObject): void {
		this.#objects.set(path, object);
		const body = [path, interfacesOf(object)];
		this.#signal('/', OBJECT_MANAGER, 'InterfacesAdded', 'oa{sa{sv}}', body);
	}

	/** Removes every object whose path starts with `prefix`, children first. */
	remove(prefix: string): void {
		for (const [path, object] of [...this.#objects].reverse()) {
			if (!path.startsWith(prefix)) continue;
			this.#objects.delete(path);
			this.#signal('/', OBJECT_MANAGER, 'InterfacesRemoved', 'oas', [path, [object.interface]]);
		}
	}

	set(path: string, changes: Properties): void {
		const object = this.#objects.get(path);
		if (!object) return;
		Object.assign(object.properties, changes);
		const body = [object.interface, Object.entries(changes), []];
		this.#signal(path, 'org.freedesktop.DBus.Properties', 'PropertiesChanged', 'sa{sv}as', body);
	}

	async #answer(call: Call): Promise<void> {
		const envelope = { replySerial: call.serial, destination: call.sender };
		try {
			const result = await this.#perform(call);
			const content = result ? { signature: result[0], body: [result[1]] } : {};
			this.#send({ type: TYPE.reply, ...envelope, ...content });
		} catch (error) {
			const content = { errorName: 'org.bluez.Error.Failed', signature: 's', body: [`${error}`] };
			this.#send({ type: TYPE.error, ...envelope, ...content });
		}
	}

	#perform({ path, member, body = [] }: Call): ReturnType<Method> {
		if (member === 'GetManagedObjects') {
			const all = [...this.#objects].map(([at, object]) => [at, interfacesOf(object)]);
			return ['a{oa{sa{sv}}}', all];
		}
		const object = this.#objects.get(path);
		if (object && member === 'GetAll') return ['a{sv}', Object.entries(object.properties)];
		const method = object?.methods?.[member];
		if (!method) throw new Error(`No method ${member} at ${path}`);
		return method(...body);
	}

	#signal(path: string, name: string, member: string, signature: string, body: unknown[]): void {
		this.#send({ type: TYPE.signal, path, interface: name, member, signature, body });
	}

	#send(message: object): void {
		this.#client.connection.message({ ...message, serial: this.#client.serial++ });
	}
}

function interfacesOf(object: BusObject): unknown[] {
	return [[object.interface, Object.entries(object.properties)]];
}
