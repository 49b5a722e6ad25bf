#!/usr/bin/env node
import { runCommand } from './program';
import { Terminal } from './terminal';

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

const terminal = new Terminal(process.stdout, process.stderr, process.env);
process.exitCode = await runCommand(process.argv.slice(2), terminal);
