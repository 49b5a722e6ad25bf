import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** Starts the built `roomcast play` on a map or a replay, and waits for the address that it prints. */
export function startPlay(command: string, ...files: string[]) {
  return startServer(command, 'play', ...files);
}

export async function startServer(command: string, ...args: string[]) {
  const child = spawn(process.execPath, [command, ...args, '--no-open']);
  const closed = once(child, 'close');
  let errors = '';
  child.stderr.on('data', (text) => (errors += text));
  const stop = async () => {
    child.kill();
    await closed;
  };
  for await (const line of createInterface(child.stdout)) {
    if (!line.startsWith('http://')) continue;
    child.stdout.resume();
    return { address: line, stop };
  }
  await closed;
  throw new Error(`roomcast ${args[0]} printed no address.\n${errors}`);
}
