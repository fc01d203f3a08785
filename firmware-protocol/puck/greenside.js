// Greenside card firmware for Puck.js v2: protocol version 1, Motion profile. See ../README.md.
//
// This is ES5 for Espruino, which hoists nothing, so every function stands above its callers.
// Espruino also reads a function's text anew at each call, so comments stand outside of them.
/* global NRF, Puck, E, LED2, LED3, digitalPulse, getTime */

var SERVICE = '7c3a0001-5e1f-4b6d-9a42-67a1d0c8e2f5';
var MESSAGES = '7c3a0002-5e1f-4b6d-9a42-67a1d0c8e2f5';
var COMMANDS = '7c3a0003-5e1f-4b6d-9a42-67a1d0c8e2f5';
var SAMPLE = 0x01;
var HEARTBEAT = 0x02;
var IDENTIFY = 0x01;
var TURN_LIGHT = 0x02;

var LEAD_IN_MS = 300;
var LEAD_OUT_MS = 500;
var HEARTBEAT_MS = 1000;
// Left alone, a link starts at 7.5 ms, which crowds out other cards. Idle, it then slows to 200 ms,
// and most of the next move would be dropped.
var PLAYING_INTERVAL = { minInterval: 15, maxInterval: 30 };

// Sampling would empty the cell in a weekend, so a card that is left lying while connected dozes.
// At this rate the gyro is off.
var DOZE_AFTER_MS = 3 * 60 * 60 * 1000;
var DOZING_RATE_HZ = 1.6;
var DOZING_INTERVAL = { minInterval: 200, maxInterval: 400 };

// accelOn() sets the gyro to 250 deg/s, and a flip reaches 900. This is 52 Hz at 2000 deg/s.
var RATE_HZ = 52;
var GYRO_CONTROL_REGISTER = 0x11;
var GYRO_CONTROL = 0x3c;
// From the chip's counts (8192 per g, 0.07 deg/s each) to the protocol's (4096 per g, 16 per deg/s).
var ACC_SCALE = 0.5;
var GYRO_SCALE = 1.12;

// A card is still while no axis changes by 0.05 g or 4 deg/s, or turns at 8 deg/s. In chip counts.
var STILL_ACC_CHANGE = 410;
var STILL_GYRO_CHANGE = 57;
var STILL_GYRO = 114;
var ZERO = { x: 0, y: 0, z: 0 };

var connectedAt = 0;
var sequence = 0;
var lastSentMs = 0;
// The latest sample that counted as movement.
var lastMove;
// At rest, the last 0.3 s. During a move, the samples that are still to be sent.
var unsent = [];
// The sum of the samples at rest since the last message.
var rest;
// While dozing, the last sample before it.
var dozed;
var blinker;

// Setting `value` and `notify` on this and passing `update` on is what sends a message.
var notification = { notify: true };
var update = {};
update[SERVICE] = {};
update[SERVICE][MESSAGES] = notification;

// updateServices() throws from an install until the next disconnect, when our service appears.
function send(type, sample, accScale, gyroScale, battery) {
	var acc = sample.acc;
	var gyro = sample.gyro;
	var words = new Int16Array([
		type | (sequence++ << 8),
		sample.ms & 0xffff,
		sample.ms >> 16,
		Math.round(acc.x * accScale),
		Math.round(acc.y * accScale),
		Math.round(acc.z * accScale),
		Math.round(E.clip(gyro.x * gyroScale, -32767, 32767)),
		Math.round(E.clip(gyro.y * gyroScale, -32767, 32767)),
		Math.round(E.clip(gyro.z * gyroScale, -32767, 32767)),
		battery
	]);
	notification.value = new Uint8Array(words.buffer, 0, type === SAMPLE ? 18 : 19);
	lastSentMs = sample.ms;
	rest = undefined;
	try {
		NRF.updateServices(update);
	} catch (error) {
		return error;
	}
}

function differ(a, b, limit) {
	return Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y), Math.abs(a.z - b.z)) > limit;
}

function isMoving(sample) {
	return (
		!lastMove ||
		differ(sample.gyro, ZERO, STILL_GYRO) ||
		differ(sample.acc, lastMove.acc, STILL_ACC_CHANGE) ||
		differ(sample.gyro, lastMove.gyro, STILL_GYRO_CHANGE)
	);
}

function addTo(sum, vector) {
	sum.x += vector.x;
	sum.y += vector.y;
	sum.z += vector.z;
}

function addToRest(sample) {
	if (!rest) rest = { count: 0, acc: { x: 0, y: 0, z: 0 }, gyro: { x: 0, y: 0, z: 0 } };
	rest.count++;
	addTo(rest.acc, sample.acc);
	addTo(rest.gyro, sample.gyro);
}

function stayAtRest(nowMs) {
	while (nowMs - unsent[0].ms > LEAD_IN_MS) addToRest(unsent.shift());
	if (!rest || nowMs - lastSentMs < HEARTBEAT_MS) return;
	rest.ms = nowMs;
	send(HEARTBEAT, rest, ACC_SCALE / rest.count, GYRO_SCALE / rest.count, E.getBattery());
}

// Two at a time catch up with the lead-in. All at once would overflow the radio's buffers.
function streamMove() {
	send(SAMPLE, unsent.shift(), ACC_SCALE, GYRO_SCALE, 0);
	if (unsent.length) send(SAMPLE, unsent.shift(), ACC_SCALE, GYRO_SCALE, 0);
}

// Holds only for the present connection, and throws while another change of it is under way.
function askForInterval(interval) {
	try {
		NRF.setConnectionInterval(interval);
	} catch (error) {
		return error;
	}
}

function wake() {
	dozed = lastMove = undefined;
	unsent = [];
	Puck.accelOn(RATE_HZ);
	Puck.accelWr(GYRO_CONTROL_REGISTER, GYRO_CONTROL);
	askForInterval(PLAYING_INTERVAL);
}

function fallAsleep(sample) {
	dozed = sample;
	Puck.accelOn(DOZING_RATE_HZ);
	askForInterval(DOZING_INTERVAL);
}

function doze(sample) {
	if (differ(sample.acc, dozed.acc, STILL_ACC_CHANGE)) return wake();
	if (sample.ms - lastSentMs < HEARTBEAT_MS) return;
	sample.gyro = dozed.gyro;
	send(HEARTBEAT, sample, ACC_SCALE, GYRO_SCALE, E.getBattery());
}

function onSample(sample) {
	sample.ms = Math.round((getTime() - connectedAt) * 1000);
	if (dozed) return doze(sample);
	if (isMoving(sample)) lastMove = sample;
	unsent.push(sample);
	if (unsent[0].ms - lastMove.ms <= LEAD_OUT_MS) streamMove();
	else if (sample.ms - lastMove.ms < DOZE_AFTER_MS) stayAtRest(sample.ms);
	else fallAsleep(sample);
}

// Blue, so that it says nothing about the card's colour. Brief, because an LED draws 1-2 mA.
function blink() {
	digitalPulse(LED3, 1, 30);
}

function setTurnLight(on) {
	if (blinker) clearInterval(blinker);
	blinker = on ? setInterval(blink, 1000) : undefined;
	if (on) blink();
}

function onCommand(event) {
	var bytes = new Uint8Array(event.data);
	if (dozed) wake();
	if (bytes[0] === IDENTIFY) digitalPulse(LED2, 1, [200, 200, 200, 200, 200]);
	if (bytes[0] === TURN_LIGHT && bytes.length >= 2) setTurnLight(bytes[1] !== 0);
}

function onConnect() {
	connectedAt = getTime();
	sequence = 0;
	wake();
}

function onDisconnect() {
	Puck.accelOff();
	setTurnLight(false);
}

// The console's service stays, so that a later version can be installed the same way.
var services = {};
services[SERVICE] = {};
services[SERVICE][MESSAGES] = { value: [0], maxLen: 20, notify: true };
services[SERVICE][COMMANDS] = { value: [0], maxLen: 20, writable: true, onWrite: onCommand };
NRF.setServices(services);
NRF.on('connect', onConnect);
NRF.on('disconnect', onDisconnect);
Puck.on('accel', onSample);
