// Installs the project elsewhere, from a tarball and from git, and uses it as a stranger would.
// The git install sees only what is committed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startServer } from '../browser/support/play-process';
import { PROJECT } from '../browser/support/site';
import { checkGuide } from './guide';
import { checkLibrary } from './library';

function run(cwd: string, program: string, ...args: string[]) {
  return execFileSync(program, args, { cwd, encoding: 'utf8' });
}

async function checkServer(command: string, verb: string, map: string) {
  const { address, stop } = await startServer(command, verb, map, '--port', '0');
  try {
    const page = await (await fetch(address)).text();
    assert.match(
      page,
      verb === 'play' ? /<meta name="roomcast-room"/ : /<meta name="roomcast-edit"/,
    );
    const script = /<script[^>]* src="(\.\/[^"]+)"/.exec(page);
    assert.ok(script, 'The page names no script by a relative address.');
    assert.equal((await fetch(new URL(script[1], address))).status, 200);
  } finally {
    await stop();
  }
}

async function checkInstall(folder: string, source: string) {
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true }');
  run(folder, 'npm', 'install', '--engine-strict', '--prefer-offline', source);

  const command = join(folder, 'node_modules/.bin/roomcast');
  const json = (...args: string[]) => JSON.parse(run(folder, command, ...args, '--json'));
  writeFileSync(join(folder, 'hall.json'), '[[0, 0, 0, 1]]');
  writeFileSync(join(folder, 'walk.replay'), 'map hall.json\nforward 2\nexpect at 2 0\n');
  assert.equal(json('check', 'hall.json')[0].walls, 1);
  assert.equal(json('view', 'hall.json', '--size', '8x6').columns.length, 8);
  assert.deepEqual(json('replay', 'walk.replay')[0].at, [2, 0]);
  await checkServer(command, 'play', join(folder, 'hall.json'));
  await checkServer(command, 'edit', join(folder, 'hall.json'));

  const roomcast = (...args: string[]) => run(folder, command, ...args);
  roomcast('generate', '--seed', '7', '-o', 'made.json');
  assert.equal(json('solve', 'made.json', '-o', 'route.replay').verdict, 'solved');
  assert.equal(json('replay', 'route.replay')[0].finished, true);
  assert.match(roomcast('link', 'made.json', '--proof'), /^http\S+#\/v1\/\S+$/m);
  roomcast('export', 'made.json');
  assert.match(readFileSync(join(folder, 'made.html'), 'utf8'), /id="rooms">\[{"name":"made.json"/);
  writeFileSync(join(folder, 'level.c'), 'int map[3][3] = {{1,1,1},{1,0,1},{1,1,1}};');
  roomcast('import', 'level.c', '-o', 'level.json');
  assert.equal(json('check', 'level.json')[0].walls, 8);

  const installed = join(folder, 'node_modules/roomcast');
  assert.deepEqual(readdirSync(join(installed, 'maps')), readdirSync(join(PROJECT, 'maps')));
  checkDependenciesAreUsed(installed);
  assert.match(readFileSync(join(installed, 'dist/site/third-party-notices.txt'), 'utf8'), /pixi/);
  assert.match(readFileSync(join(installed, 'dist/cli/third-party-notices.txt'), 'utf8'), /zod/);
  checkLibrary(folder);
  console.log(`roomcast works when installed from ${source}`);
}

function checkDependenciesAreUsed(installed: string) {
  const { dependencies } = JSON.parse(readFileSync(join(installed, 'package.json'), 'utf8'));
  const code = ['dist/cli', 'dist/library']
    .flatMap((folder) => readdirSync(join(installed, folder)).map((name) => join(folder, name)))
    .filter((file) => file.endsWith('.js'))
    .map((file) => readFileSync(join(installed, file), 'utf8'))
    .join('\n');
  const unused = Object.keys(dependencies).filter(
    (name) => !code.includes(`from "${name}`) && !code.includes(`import("${name}`),
  );
  assert.deepEqual(unused, [], 'Only what the command or library imports is a runtime dependency.');
}

const lock = readFileSync(join(PROJECT, 'package-lock.json'), 'utf8');
assert.ok(!lock.includes('"resolved"'), 'The lock file must work with any registry.');

const scratch = mkdtempSync(join(tmpdir(), 'roomcast-package-'));
try {
  run(PROJECT, 'npm', 'pack', '--loglevel=warn', '--pack-destination', scratch);
  const tarball = join(scratch, readdirSync(scratch)[0]);
  await checkGuide(join(scratch, 'guide'), tarball);
  await checkInstall(join(scratch, 'from-tarball'), tarball);
  await checkInstall(join(scratch, 'from-git'), `git+${pathToFileURL(PROJECT)}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
