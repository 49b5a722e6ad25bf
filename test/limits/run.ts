// Gives each case to the built command, under a small heap. Words on the command line pick cases.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildPrivately } from '../browser/support/site';
import { CASES } from './cases';

const HEAP = '--max-old-space-size=768';

const words = process.argv.slice(2);
const chosen = Object.entries(CASES).filter(
  ([name]) => words.length === 0 || words.some((word) => name.includes(word)),
);
const build = buildPrivately();
const cwd = mkdtempSync(join(tmpdir(), 'roomcast-limits-'));
let failed = 0;
try {
  writeFileSync(join(cwd, 'room.json'), '[[0]]');
  for (const [name, { call, text, code, says }] of chosen) {
    writeFileSync(join(cwd, call[1]), text());
    const run = spawnSync(process.execPath, [HEAP, build.command, ...call], { cwd });
    const output = `${run.stdout}${run.stderr}`;
    const isRight = run.status === code && says.test(output);
    console.log(`${isRight ? 'ok' : 'FAILED'}: ${name}`);
    if (isRight) continue;
    failed++;
    console.log(`  It ended with ${run.status ?? run.signal}, and said: ${output.slice(0, 400)}`);
  }
} finally {
  rmSync(cwd, { recursive: true, force: true });
  build.remove();
}
console.log(`${chosen.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
