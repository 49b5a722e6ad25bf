import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { PROJECT } from '../browser/support/site';

/** A block of code whose first line is a comment that names its file. */
const EXAMPLE = /^```\w+\n((?:\/\/|#) (\S+)\n.*?)^```/gms;

export function examplesIn(page: string) {
  return [...page.matchAll(EXAMPLE)].map(([, text, name]) => ({ name, text }));
}

/** Type-checks and runs the examples of docs/library.md in a folder that has roomcast installed. */
export function checkLibrary(folder: string) {
  const write = (name: string, text: string) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  };
  const node = (status: number, ...args: string[]) => {
    const run = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
    const output = stripVTControlCharacters(run.stdout + run.stderr);
    assert.equal(run.status, status, output);
    return output;
  };

  const docs = readFileSync(join(PROJECT, 'docs/library.md'), 'utf8');
  const examples = examplesIn(docs);
  const sources = examples.map(({ name }) => name).filter((name) => name.endsWith('.ts'));
  assert.equal(sources.length, docs.match(/^```ts$/gm)?.length, 'Each example names its file.');
  for (const { name, text } of examples) write(name, text);
  write('package.json', '{ "private": true, "type": "module" }');

  assert.ok(!existsSync(join(folder, 'node_modules/vitest')), 'Vitest is optional.');
  const names = node(0, '-e', "import('roomcast').then((all) => console.log(...Object.keys(all)))");
  assert.equal(names, 'RoomcastError findTraps loadMap runReplay solve\n');

  symlinkSync(
    join(PROJECT, 'node_modules/vitest'),
    join(folder, 'node_modules/vitest'),
    'junction',
  );
  const tsc = [join(PROJECT, 'node_modules/typescript/bin/tsc'), '--noEmit', '--strict'];
  for (const [module, resolution] of [
    ['nodenext', 'nodenext'],
    ['esnext', 'bundler'],
  ]) {
    const options = [...tsc, '--module', module, '--moduleResolution', resolution];
    // Our own declarations are checked in full, with neither the DOM's types nor Node's.
    node(0, ...options, '--lib', 'es2022', 'saving.ts', 'replays.test.ts');
    node(0, ...options, '--skipLibCheck', ...sources);
  }

  write(
    'saving.test.ts',
    `import { expect, test } from 'vitest';
    import { at, ok } from './saving';
    test('saving', () => expect([at, ok]).toEqual([[1, 0], true]));`,
  );
  const vitest = [join(PROJECT, 'node_modules/vitest/vitest.mjs'), 'run'];
  assert.match(node(0, ...vitest), /Tests +6 passed/);

  write('replays/wrong.replay', '| [[0, 0, 0]]\nforward 1\nexpect at 2 0\n');
  write('empty/notes.txt', '');
  write(
    'replays-amiss.test.ts',
    `import { replayTests } from 'roomcast/vitest';
    replayTests('empty');
    replayTests(new URL('missing', import.meta.url));`,
  );
  const output = node(1, ...vitest, 'replays');
  assert.match(output, /Tests +3 failed \| 2 passed/);
  assert.match(output, /empty: This folder holds no \.replay files/);
  assert.match(output, /missing: There is no such folder/);
  const report = node(
    1,
    'node_modules/roomcast/dist/cli/roomcast.js',
    'replay',
    'replays/wrong.replay',
  );
  assert.ok(output.includes(report.trim()), 'The helper reports as the command does.');
}
