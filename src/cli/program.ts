import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { addCheck } from './commands/check';
import { addEdit } from './commands/edit';
import { addExport } from './commands/export';
import { addGenerate } from './commands/generate';
import { addImport } from './commands/import';
import { addLink } from './commands/link';
import { addPlay } from './commands/play';
import { addReplay } from './commands/replay';
import { addSolve } from './commands/solve';
import { addView } from './commands/view';
import type { Terminal } from './terminal';

const COMMANDS = [
  addPlay,
  addEdit,
  addCheck,
  addView,
  addReplay,
  addSolve,
  addGenerate,
  addImport,
  addLink,
  addExport,
];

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
  for (const addCommand of COMMANDS) addCommand(program, terminal);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? EXIT.well : EXIT.wrongCall;
  }
  return terminal.failed ? EXIT.fault : EXIT.well;
}
