import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { encode } from 'fast-png';
import { onTestFinished } from 'vitest';
import { runCommand } from '../../src/cli/program';
import { Terminal } from '../../src/cli/terminal';

export const ROOM = '[[1, 1, 1, 1, 1],\n [1, 0, 0, 0, 1],\n [1, 0, 2, 0, 1],\n [1, 1, 1, 1, 1]]';

export const PNG = Buffer.from(encode({ width: 1, height: 1, data: Uint8Array.of(9, 8, 7, 255) }));

export function mapWithPictures(...paths: string[]) {
  const textures = Object.fromEntries(paths.map((path, index) => [`mine${index}`, path]));
  return JSON.stringify({ textures, grid: ['...'] }, null, 2);
}

/** Writes files into a folder that lasts for one test. Returns a function from name to path. */
export function folderWith(files: Record<string, string | Buffer>) {
  const folder = mkdtempSync(join(tmpdir(), 'roomcast-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return (name: string) => join(folder, name);
}

export async function roomcastOn(screen: object, env: NodeJS.ProcessEnv, ...args: string[]) {
  let [out, err] = ['', ''];
  const stdout = { ...screen, write: (text: string) => (out += text) };
  const stderr = { write: (text: string) => (err += text) };
  const code = await runCommand(args, new Terminal(stdout, stderr, env));
  return { code, out, err, json: () => JSON.parse(out) };
}

export function roomcast(...args: string[]) {
  return roomcastOn({}, {}, ...args);
}
