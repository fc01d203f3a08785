import type { Server } from 'node:http';
import type { Duplex } from 'node:stream';
import { Aedes, type Client } from 'aedes';
import { createWebSocketStream, type WebSocket, WebSocketServer } from 'ws';
import { type Clock, realClock } from '#lib/clock.ts';
import { MAX_PAYLOAD_BYTES } from '#lib/sharing/limits.ts';
import { makeTopics, parseTopic } from '#lib/sharing/topics.ts';
import { BrokerRooms, type RoomLimits } from './broker-rooms.ts';

export interface BrokerLimits extends RoomLimits {
	connections: number;
	/** Of one client. It may save up two seconds' worth. */
	packetsPerSecond: number;
}

export const BROKER_LIMITS: BrokerLimits = {
	rooms: 500,
	clientsPerRoom: 64,
	connections: 4000,
	packetsPerSecond: 120,
	idleMs: 60 * 60_000
};

const BURST_S = 2;
/** A payload with its headers, and the start of the next packet. */
const MAX_UNFINISHED_BYTES = 2 * MAX_PAYLOAD_BYTES;
/** A client uses two topics. */
const MAX_SUBSCRIPTIONS = 4;
/** A phone that has stopped reading holds up its room's sender for no longer than this. */
const DRAIN_TIMEOUT_MS = 5000;
const CONNECT_TIMEOUT_MS = 10_000;

interface Allowance {
	packets: number;
	asOfMs: number;
	/** Received since the last whole packet. Aedes itself would collect 256 MB before it asked. */
	unfinishedBytes: number;
	topics: Set<string>;
}

/** Serves MQTT at /mqtt, for Greenside's rooms and for nothing else. */
export async function attachBroker(
	server: Server,
	limits: BrokerLimits = BROKER_LIMITS,
	clock: Clock = realClock
): Promise<Aedes> {
	const allowances = new WeakMap<Client, Allowance>();
	const rooms = new BrokerRooms(limits, clock, (room) => {
		const erasure = { topic: makeTopics(room).view, payload: '', retain: true };
		broker.publish({ cmd: 'publish', qos: 0, dup: false, ...erasure }, () => undefined);
	});

	/** Counts a whole packet, and drops a client that sends too many. */
	function spend(client: Client): boolean {
		const allowance = allowances.get(client);
		if (!allowance || client.closed) return false;
		const earned = ((clock.now() - allowance.asOfMs) / 1000) * limits.packetsPerSecond;
		allowance.packets = Math.min(allowance.packets + earned, BURST_S * limits.packetsPerSecond) - 1;
		allowance.asOfMs = clock.now();
		allowance.unfinishedBytes = 0;
		if (allowance.packets < 0) client.close();
		return allowance.packets >= 0;
	}

	const broker = await Aedes.createBroker({
		// Unlimited, so that no room waits for another's slow client.
		concurrency: 0,
		drainTimeout: DRAIN_TIMEOUT_MS,
		connectTimeout: CONNECT_TIMEOUT_MS,
		// Sessions and wills would be kept for clients that have gone.
		preConnect(_client, { clean, will }, done) {
			const isFit = clean === true && !will;
			done(isFit ? null : new Error('Not allowed'), isFit);
		},
		authorizePublish(client, { topic, payload, qos, retain }, done) {
			const place = parseTopic(topic);
			const isFit = qos === 0 && payload.length <= MAX_PAYLOAD_BYTES && (!retain || place?.isView);
			const isAllowed =
				client && spend(client) && place && isFit && rooms.enter(client, place.room);
			done(isAllowed ? null : new Error('Not allowed'));
		},
		authorizeSubscribe(client, subscription, done) {
			const place = parseTopic(subscription.topic);
			const topics = place && allowances.get(client)?.topics;
			const isFit = topics && (topics.size < MAX_SUBSCRIPTIONS || topics.has(subscription.topic));
			if (!spend(client) || !isFit || !rooms.enter(client, place.room)) return done(null, null);
			topics.add(subscription.topic);
			done(null, subscription);
		}
	});
	broker.on('ping', (_packet, client) => spend(client));
	broker.on('unsubscribe', (_topics, client) => spend(client));

	function welcome(socket: WebSocket): void {
		const client = broker.handle(streamOf(socket));
		const allowance = {
			packets: Infinity,
			asOfMs: 0,
			unfinishedBytes: 0,
			topics: new Set<string>()
		};
		allowances.set(client, allowance);
		socket.on('message', (data: Buffer) => {
			allowance.unfinishedBytes += data.length;
			if (allowance.unfinishedBytes > MAX_UNFINISHED_BYTES) socket.terminate();
		});
		client.conn.on('close', () => rooms.leave(client));
	}

	const sockets = new WebSocketServer({
		noServer: true,
		path: '/mqtt',
		maxPayload: MAX_UNFINISHED_BYTES
	});
	server.on('upgrade', (request, socket, head) => {
		if (sockets.clients.size >= limits.connections) socket.destroy();
		else sockets.handleUpgrade(request, socket, head, welcome);
	});
	return broker;
}

/** Aedes writes a packet in five pieces, each of which would be a frame that wakes the phone. */
function streamOf(socket: WebSocket): Duplex {
	const stream = createWebSocketStream(socket);
	stream._writev = (pieces, done) =>
		socket.send(Buffer.concat(pieces.map(({ chunk }) => chunk as Buffer)), done);
	return stream;
}
