import { readFileSync } from 'node:fs';
import {
	importBytes,
	type Imported,
	type ImportOptions,
	type ImportProblem,
	importText
} from '#lib/imports/index.ts';
import type { EnemyGroup } from '#lib/rules/enemy-groups.ts';

/** Objects stand for their JSON. */
type Source = string | Uint8Array | object;

export function fixture(name: string): string {
	return readFileSync(new URL(`../fixtures/imports/${name}`, import.meta.url), 'utf8');
}

function attempt(source: Source, options?: ImportOptions): ReturnType<typeof importText> {
	if (source instanceof Uint8Array) return importBytes(source, options);
	return importText(typeof source === 'string' ? source : JSON.stringify(source), options);
}

export function imported(source: Source, options?: ImportOptions): Imported {
	const outcome = attempt(source, options);
	if (!outcome.ok) throw new Error(`Refused: ${JSON.stringify(outcome.problem)}`);
	return outcome.value;
}

export function problemOf(source: Source, options?: ImportOptions): ImportProblem | undefined {
	const outcome = attempt(source, options);
	return outcome.ok ? undefined : outcome.problem;
}

export function listsOf(source: Source): Omit<Imported, 'notes'> {
	const { heroes, encounters } = imported(source);
	return { heroes, encounters };
}

export function heroesOf(source: Source, options?: ImportOptions): string[] {
	return imported(source, options).heroes.map(({ name }) => name);
}

export function enemiesOf(source: Source, options?: ImportOptions): EnemyGroup[] {
	return imported(source, options).encounters.flatMap(({ enemies }) => enemies);
}
