import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import type { Terminal } from './terminal';

/** What each file in `commands/` exports. */
interface CommandModule {
  readonly HELP: string;
  define(command: Command, terminal: Terminal): void;
}

/** Loaded on demand, so that a short command does not wait for the server or the generator. */
const COMMANDS: Record<string, () => Promise<CommandModule>> = {
  init: () => import('./commands/init'),
  play: () => import('./commands/play'),
  edit: () => import('./commands/edit'),
  check: () => import('./commands/check'),
  view: () => import('./commands/view'),
  replay: () => import('./commands/replay'),
  solve: () => import('./commands/solve'),
  generate: () => import('./commands/generate'),
  import: () => import('./commands/import'),
  link: () => import('./commands/link'),
  export: () => import('./commands/export'),
};

const EXIT = { well: 0, fault: 1, wrongCall: 2 };

const OVERVIEW = `
Examples:
  echo "[[0, 0, 0], [0, 2, 0], [0, 0, 0]]" > room.json
  roomcast play room.json
  roomcast view --help

Exits 0 when all is well, 1 when a map or replay has a fault, 2 on a wrong call.`;

/** The commands to load for a first argument. Help, and an unknown command, need them all. */
function commandsFor(first: string): string[] {
  if (first === '--version' || first === '-V') return [];
  return Object.hasOwn(COMMANDS, first) ? [first] : Object.keys(COMMANDS);
}

/** Runs one command line, and gives its exit code. */
export async function runCommand(args: readonly string[], terminal: Terminal): Promise<number> {
  const linesOf = (text: string): string[] => text.replace(/\n$/, '').split('\n');
  const program = new Command('roomcast')
    .description(description)
    .version(version)
    .addHelpText('after', OVERVIEW)
    .showHelpAfterError('Add --help to see how to call it.')
    .configureOutput({
      writeOut: (text) => terminal.print(linesOf(text)),
      writeErr: (text) => terminal.warn(linesOf(text)),
    })
    .exitOverride();
  for (const name of commandsFor(args[0])) {
    const { define, HELP } = await COMMANDS[name]();
    define(program.command(name).addHelpText('after', HELP), terminal);
  }

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? EXIT.well : EXIT.wrongCall;
  }
  return terminal.failed ? EXIT.fault : EXIT.well;
}
