#!/usr/bin/env node
import { systemReason } from './files';
import { runCommand } from './program';
import { Terminal } from './terminal';

const terminal = new Terminal(process.stdout, process.stderr, process.env);

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return;
  terminal.warn([`error: The output cannot be written: ${systemReason(error) ?? error.message}.`]);
  process.exit(1);
});
// There is nowhere left to tell of this one.
process.stderr.on('error', () => {});

process.exitCode = await runCommand(process.argv.slice(2), terminal);
