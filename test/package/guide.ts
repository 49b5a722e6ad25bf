import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PROJECT } from '../browser/support/site';
import { examplesIn } from './library';

const VITEST = 'node_modules/vitest/vitest.mjs';
const COMMAND = 'node_modules/roomcast/dist/cli/roomcast.js';
const env = { ...process.env, NO_COLOR: '1' };
const PATIENCE_MS = 120_000;

/** Follows docs/guide-testing.md in an empty folder, with the packed package. */
export async function checkGuide(folder: string, tarball: string) {
  const run = (status: number, program: string, ...args: string[]) => {
    const done = spawnSync(program, args, { cwd: folder, encoding: 'utf8', env });
    assert.equal(done.status, status, done.stdout + done.stderr);
    return done.stdout + done.stderr;
  };
  const node = (status: number, ...args: string[]) => run(status, process.execPath, ...args);
  const save = (name: string, text: string) => {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  };

  mkdirSync(folder);
  const { version } = JSON.parse(
    readFileSync(join(PROJECT, 'node_modules/vitest/package.json'), 'utf8'),
  );
  run(0, 'npm', 'init', '-y');
  run(0, 'npm', 'install', '--prefer-offline', '--save-dev', `vitest@${version}`, tarball);
  const guide = readFileSync(join(PROJECT, 'docs/guide-testing.md'), 'utf8');
  const files = new Map(examplesIn(guide).map(({ name, text }) => [name, text]));
  for (const [name, text] of files) save(name, text);

  assert.match(node(1, VITEST, 'run'), /There is no picture "vault\.png"/);
  node(0, COMMAND, 'replay', 'tests', '--update');
  assert.ok(existsSync(join(folder, 'tests/vault.png')));

  const [map, script] = [files.get('maps/vault.json')!, files.get('tests/vault.replay')!];
  const [, brokenRow] = /middle row to `(.+?)`/.exec(guide)!;
  const [failure] = /^tests\/vault\.replay:\d+: failed.*/m.exec(guide)!;
  const watcher = watchTests(folder);
  try {
    await watcher.prints(/Tests +2 passed/);
    save('maps/vault.json', map.replace('"...G.*E"', brokenRow));
    const report = await watcher.prints(/Tests +2 failed/);
    assert.ok(report.includes(failure) && report.includes('unsolvable'), report);
    save('maps/vault.json', map);
    await watcher.prints(/Tests +2 passed/);
    save('tests/vault.replay', script.replace('gems 1', 'gems 2'));
    assert.match(await watcher.prints(/Tests +1 failed \| 1 passed/), /Expected gems 2/);
  } finally {
    watcher.stop();
  }
  console.log('The guide to testing works, and watch mode follows maps and replays.');
}

function watchTests(cwd: string) {
  const child = spawn(process.execPath, [VITEST, '--watch'], { cwd, env });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  return {
    /** Waits for a run to end with some words, and gives all that it printed. */
    async prints(words: RegExp) {
      const deadline = Date.now() + PATIENCE_MS;
      while (!words.test(output) || !/(Waiting|Watching) for file changes/.test(output)) {
        assert.ok(Date.now() < deadline, `Vitest never printed ${words}:\n${output}`);
        await sleep(100);
      }
      const printed = output;
      output = '';
      return printed;
    },
    stop: () => child.kill(),
  };
}
