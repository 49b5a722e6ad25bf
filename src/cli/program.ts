import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import type { Terminal } from './terminal';

type AddCommand = (program: Command, terminal: Terminal) => void;

/** Loaded on demand, so that a short command does not wait for the server or the generator. */
const COMMANDS: Record<string, () => Promise<AddCommand>> = {
  play: async () => (await import('./commands/play')).addPlay,
  edit: async () => (await import('./commands/edit')).addEdit,
  check: async () => (await import('./commands/check')).addCheck,
  view: async () => (await import('./commands/view')).addView,
  replay: async () => (await import('./commands/replay')).addReplay,
  solve: async () => (await import('./commands/solve')).addSolve,
  generate: async () => (await import('./commands/generate')).addGenerate,
  import: async () => (await import('./commands/import')).addImport,
  link: async () => (await import('./commands/link')).addLink,
  export: async () => (await import('./commands/export')).addExport,
};

const EXIT = { well: 0, fault: 1, wrongCall: 2 };

const HELP = `
Examples:
  echo "[[0, 0, 0], [0, 2, 0], [0, 0, 0]]" > room.json
  roomcast play room.json
  roomcast view --help

Exits 0 when all is well, 1 when a map or replay has a fault, 2 on a wrong call.`;

/** Runs one command line, and gives its exit code. */
export async function runCommand(args: readonly string[], terminal: Terminal): Promise<number> {
  const linesOf = (text: string): string[] => text.replace(/\n$/, '').split('\n');
  const program = new Command('roomcast')
    .description(description)
    .version(version)
    .addHelpText('after', HELP)
    .showHelpAfterError('Add --help to see how to call it.')
    .configureOutput({
      writeOut: (text) => terminal.print(linesOf(text)),
      writeErr: (text) => terminal.warn(linesOf(text)),
    })
    .exitOverride();
  const wanted = Object.hasOwn(COMMANDS, args[0]) ? [COMMANDS[args[0]]] : Object.values(COMMANDS);
  for (const load of wanted) (await load())(program, terminal);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? EXIT.well : EXIT.wrongCall;
  }
  return terminal.failed ? EXIT.fault : EXIT.well;
}
