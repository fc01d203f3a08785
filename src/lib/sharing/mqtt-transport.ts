import mqtt from 'mqtt';
import { randomId } from '#lib/random-id.ts';
import type { Broker, Connect } from './transport.ts';

const RECONNECT_MS = 1000;
const CONNECT_TIMEOUT_MS = 5000;
/** A connection that Wi-Fi has dropped without a word is given up after one and a half of these. */
const KEEPALIVE_S = 10;

/** MQTT 3.1.1 over WebSocket, at QoS 0: the two ends repeat whatever matters themselves. */
export function overMqtt({ url, username, password }: Broker): Connect {
	return (topics, listener) => {
		const client = mqtt.connect(url, {
			username,
			password,
			clientId: `greenside${randomId()}`,
			protocolVersion: 4,
			keepalive: KEEPALIVE_S,
			reconnectPeriod: RECONNECT_MS,
			connectTimeout: CONNECT_TIMEOUT_MS,
			reconnectOnConnackError: true,
			resubscribe: false,
			queueQoSZero: false,
			// The default starts a worker from a blob, which the content security policy forbids.
			timerVariant: 'native'
		});
		let isRefused = false;

		function refuse(): void {
			isRefused = true;
			client.stream.destroy();
		}

		client.on('connect', () => {
			isRefused = false;
			client.subscribe(topics, (error) => {
				if (!error) listener.onConnection('up');
				else if (client.connected) refuse();
			});
		});
		client.on('error', (error) => {
			// Any other error ends in `close`.
			if (error instanceof mqtt.ErrorWithReasonCode) refuse();
		});
		client.on('close', () => {
			if (!client.disconnecting) listener.onConnection(isRefused ? 'refused' : 'down');
		});
		client.on('message', (topic, payload) => {
			if (!client.disconnecting) listener.onMessage(topic, payload);
		});

		return {
			publish(topic, payload, options) {
				if (!client.connected) return;
				// Its types ask for a Buffer, but it writes any bytes.
				client.publish(topic, payload as Buffer, { ...options });
			},
			close: () => void client.end(!client.connected)
		};
	};
}
