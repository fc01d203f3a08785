import type { LiveTable } from '#lib/game/live-table.ts';
import { m } from '#lib/messages/messages.js';
import { getLocale } from '#lib/messages/runtime.js';
import type { Phase } from '#lib/rules/turn-order.ts';
import { settings } from '../kit/settings.svelte.ts';
import { playTones } from '../kit/tones.ts';

const CUES: Record<Phase, { notesHz: number[]; buzzMs: number[]; words: () => string }> = {
	green: { notesHz: [523, 659, 784], buzzMs: [80], words: m.say_green },
	enemies: { notesHz: [330, 262], buzzMs: [120, 80, 120], words: m.say_enemies },
	red: { notesHz: [440, 440], buzzMs: [80], words: m.say_red },
	end: { notesHz: [659, 523], buzzMs: [250], words: m.turn_straighten }
};

/** Announces each phase that play moves on to, but not one that an undo returns to. */
export function cuePhaseChanges(live: LiveTable): () => void {
	const look = (): { moment: string; position: number } => ({
		moment: `${live.fight.round} ${live.view.order.phase}`,
		position: live.log.position
	});
	let before = look();
	return live.onRuling(() => {
		const now = look();
		if (now.moment !== before.moment && now.position > before.position) cue(live.view.order.phase);
		before = now;
	});
}

function cue(phase: Phase): void {
	const { chime, vibration, speech } = settings.values;
	const { notesHz, buzzMs, words } = CUES[phase];
	if (chime) playTones(notesHz);
	if (vibration && 'vibrate' in navigator) navigator.vibrate(buzzMs);
	if (speech && 'speechSynthesis' in globalThis) speak(words());
}

function speak(words: string): void {
	const utterance = new SpeechSynthesisUtterance(words);
	utterance.lang = getLocale();
	// A browser's default voice may need the network.
	const voices = speechSynthesis.getVoices().filter(({ lang }) => lang.startsWith(getLocale()));
	utterance.voice = voices.find(({ localService }) => localService) ?? null;
	speechSynthesis.cancel();
	speechSynthesis.speak(utterance);
}
