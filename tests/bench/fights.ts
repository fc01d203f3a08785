/** Seeded fights, played on every core. */
import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

/** The recognition was tuned on seeds below 5000. */
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 9001);
const PLAYER = fileURLToPath(new URL('./play-fights.ts', import.meta.url));

export interface Outcome {
	/** The seed and the first step that went wrong, if any did. */
	slip?: string;
}

/** `kind` is one of those in `play-fights.ts`. Prints each slip, unless it is to be quiet. */
export async function playFights<Each extends Outcome>(
	kind: string,
	usualCount: number,
	{ isQuiet = false } = {}
): Promise<Each[]> {
	const count = Number(process.env.FIGHTS ?? usualCount);
	const seeds = Array.from({ length: count }, (_, index) => FIRST_SEED + index);
	const cores = availableParallelism();
	const shares = Array.from({ length: cores }, async (_, core) => {
		const own = seeds.filter((seed) => seed % cores === core).map(String);
		const command = [...process.execArgv, PLAYER, kind, ...own];
		const { stdout } = await promisify(execFile)(process.execPath, command, { maxBuffer: 1e8 });
		return JSON.parse(stdout) as Each[];
	});
	const outcomes = (await Promise.all(shares)).flat();
	for (const { slip } of outcomes) if (slip && !isQuiet) console.log(`  ${kind}, ${slip}`);
	return outcomes;
}
