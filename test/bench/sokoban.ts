// Solves every level of a collection with the built command, and replays each proof.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { importMap } from '../../src/engine/import/import-map';
import { describeMachine } from './harness/report';

const MOST_SECONDS = 10;

const [file] = process.argv.slice(2);
if (!file) {
  console.error('Name a collection: npm run bench:sokoban -- levels.txt');
  process.exit(2);
}
const { bin } = JSON.parse(readFileSync('package.json', 'utf8'));
const roomcast = (...words: string[]) =>
  spawnSync(process.execPath, [bin.roomcast, ...words]).status === 0;
const count =
  importMap(readFileSync(file, 'utf8'), { fileName: file }).choices.level?.among.length ?? 1;
const folder = mkdtempSync(join(tmpdir(), 'sokoban-'));
const proof = join(folder, 'proof.replay');
const times: number[] = [];

console.log(describeMachine());
for (let level = 1; level <= count; level++) {
  rmSync(proof, { force: true });
  const began = performance.now();
  const isSolved = roomcast('solve', file, '--level', String(level), '-o', proof);
  const seconds = (performance.now() - began) / 1000;
  const fault = !isSolved
    ? 'not solved'
    : seconds > MOST_SECONDS
      ? 'too slow'
      : !roomcast('replay', proof) && 'its proof fails';
  if (fault) console.log(`Level ${level}: ${fault}, after ${seconds.toFixed(1)} s`);
  else times.push(seconds);
}
rmSync(folder, { recursive: true });
times.sort((a, b) => a - b);
console.log(
  `${times.length} of ${count} levels were solved within ${MOST_SECONDS} s, with proofs that replay.`,
);
if (times.length > 0)
  console.log(
    `The median took ${times[times.length >> 1].toFixed(1)} s, and the slowest ${times.at(-1)!.toFixed(1)} s.`,
  );
