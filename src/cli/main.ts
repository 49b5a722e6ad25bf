#!/usr/bin/env node
import { fstatSync, writeFileSync } from 'node:fs';
import { systemReason } from './files';
import { runCommand } from './program';
import { Terminal } from './terminal';

function onOutputError(error: unknown): void {
  // A reader such as `head` may close the pipe early, which is no fault.
  if ((error as NodeJS.ErrnoException).code === 'EPIPE') return;
  terminal.warn([`error: The output cannot be written: ${systemReason(error) ?? String(error)}.`]);
  process.exit(1);
}

/** When a disk fills up, `process.stdout` writes what fits and drops the rest without a word. */
function writeToFile(text: string): void {
  try {
    writeFileSync(process.stdout.fd, text);
  } catch (error) {
    onOutputError(error);
  }
}

process.stdout.on('error', onOutputError);
// A failure to write to standard error cannot be reported anywhere.
process.stderr.on('error', () => {});

const stdout = fstatSync(process.stdout.fd).isFile() ? { write: writeToFile } : process.stdout;
const terminal = new Terminal(stdout, process.stderr, process.env);
// A top-level `await` would deadlock: in the build, each command imports this file's chunk.
void runCommand(process.argv.slice(2), terminal).then((code) => (process.exitCode = code));
