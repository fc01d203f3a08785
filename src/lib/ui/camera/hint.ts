import { cardOf, GM } from '#lib/cards/cards.ts';
import type { Hardware } from '#lib/game/hardware.ts';
import { m } from '#lib/messages/messages.js';
import { heroesIn } from '#lib/rules/fight.ts';
import { describeCameraProblem, named } from '#lib/words/camera.ts';
import { listNames } from '#lib/words/lists.ts';
import type { Notice } from '../kit/notices.svelte.ts';

/** Why cards are not being seen, by this device's camera or a guest's. */
export function cameraHint({ camera, table: { view } }: Hardware): Notice | undefined {
	if (camera?.isFollowing && (camera.problem || camera.seemsFrozen)) {
		const action = { label: m.camera_retry(), run: () => camera.reopen() };
		return {
			text: camera.problem ? describeCameraProblem(camera.problem) : m.camera_seems_frozen(),
			action
		};
	}
	if (!view) return undefined;
	const unplaced = camera?.turnedUp() ?? [];
	if (camera?.isFollowing && unplaced.length > 0) {
		return {
			text: m.camera_turned_up({ names: listNames(unplaced.map(named)) }),
			action: { label: m.camera_is_straight(), run: () => camera.followAsStraight(unplaced) }
		};
	}
	const unseen = [...heroesIn(view.fight), named({ id: GM, name: '' })].filter(
		({ id }) => cardOf(view.cards, id).source?.isUnseen
	);
	return unseen.length > 0 ? { text: m.camera_unseen({ names: listNames(unseen) }) } : undefined;
}
