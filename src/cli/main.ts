import { version } from '../../package.json';
import { UserError } from './command.ts';
import { printableLine } from './output.ts';

const HELP = `Greenside: turn order for tabletop RPGs, from real red and green cards

  greenside serve [--port N]        serve the app on this machine (default port 4747)
      [--host]                      open it to the local network, to share a table with phones
      [--cert FILE --key FILE]      serve it over HTTPS
  greenside replay FILE [--json]    play a trace; FILE may be gzipped, or - for standard input
  greenside import FILE [--json]    read heroes and encounters from a list, a table or a tracker
      [--side heroes|enemies]       the side of names that have none
  greenside --help | --version`;

const COMMANDS = new Map<string, () => Promise<{ run(args: string[]): Promise<void> }>>([
	['serve', () => import('./serve.ts')],
	['import', () => import('./import.ts')],
	['replay', () => import('./replay.ts')]
]);

async function main([name = '--help', ...args]: string[]): Promise<void> {
	const words = [name, ...args];
	if (words.includes('--help') || words.includes('-h')) return console.log(HELP);
	if (name === '--version' || name === '-v') return console.log(version);
	const load = COMMANDS.get(name);
	if (!load) throw new UserError(`unknown command or flag "${name}"; see greenside --help`);
	await (await load()).run(args);
}

// A reader such as `head` may leave early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
	if (error.code !== 'EPIPE') throw error;
	process.exit();
});

main(process.argv.slice(2)).catch((error: unknown) => {
	if (!(error instanceof UserError)) throw error;
	console.error(`greenside: error: ${printableLine(error.message)}`);
	process.exitCode = 1;
});
