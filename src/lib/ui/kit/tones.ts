const NOTE_S = 0.12;
const RING_S = 0.35;
const VOLUME = 0.2;

let audio: AudioContext | undefined;

/** Plays notes, given in Hz, one after another. A browser stays silent until the page is touched. */
export function playTones(notes: readonly number[]): void {
	audio ??= new AudioContext();
	void audio.resume();
	for (const [index, frequency] of notes.entries()) {
		const start = audio.currentTime + index * NOTE_S;
		const tone = new OscillatorNode(audio, { frequency });
		const volume = new GainNode(audio, { gain: 0 });
		volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(0.001, start + RING_S);
		tone.connect(volume).connect(audio.destination);
		tone.start(start);
		tone.stop(start + RING_S);
	}
}
