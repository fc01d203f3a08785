import { type Outcome, succeed } from '#lib/outcome.ts';
import type { ActionLimit, EnemyTraits } from '#lib/rules/fight.ts';
import { tidyName } from '#lib/rules/names.ts';
import { parseActions, printActions } from './typed-enemies.ts';

/** The fields that describe one kind of enemy. */
export class TraitForm {
	actions = $state('');
	hp = $state<number | null>(null);
	ac = $state<number | null>(null);
	note = $state('');
	limits = $state<(ActionLimit | null)[]>([]);

	readonly #given: EnemyTraits;

	constructor(given: EnemyTraits = {}) {
		this.#given = given;
		this.actions = printActions(given.actions);
		this.hp = given.hp ?? null;
		this.ac = given.ac ?? null;
		this.note = given.note ?? '';
		this.limits = [...(given.limits ?? [])];
	}

	get traits(): Outcome<EnemyTraits, string> {
		// An imported action may have a comma in its name, which typing would split.
		const isAsGiven = this.actions === printActions(this.#given.actions);
		const actions = isAsGiven ? succeed(this.#given.actions) : parseActions(this.actions);
		if (!actions.ok) return actions;
		const limits = actions.value?.map((_, index) => this.limits[index] ?? null);
		const note = tidyName(this.note);
		return succeed({
			...(actions.value && { actions: actions.value }),
			...(limits?.some(Boolean) && { limits }),
			...(this.hp !== null && { hp: this.hp }),
			...(this.ac !== null && { ac: this.ac }),
			...(note && { note })
		});
	}
}
