import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { shipped } from './harness/browser';
import { ratioRow, type Findings } from './harness/report';
import { timeInTurns } from './harness/timing';

const [QUICK, SLOW] = [
  { warmUp: 2, rounds: 11 },
  { warmUp: 0, rounds: 3 },
];

export default function suite(): Findings {
  const cwd = mkdtempSync(join(tmpdir(), 'roomcast-bench-'));
  const node = (...args: string[]) =>
    execFileSync(process.execPath, args, { cwd, stdio: 'ignore' });
  const roomcast = (line: string) => () => node(shipped().command, ...line.split(' '));
  roomcast('generate --size 12x12 -o small.json')();
  roomcast('generate --size 400x400 -o large.json')();
  const quick = timeInTurns(
    { bare: () => node('-e', ''), check: roomcast('check small.json') },
    QUICK,
  );
  const slow = timeInTurns(
    { check: roomcast('check large.json'), generate: roomcast('generate --size 1024x1024') },
    SLOW,
  );
  rmSync(cwd, { recursive: true });
  return {
    rows: [
      ratioRow("`check` on a 12x12 house / bare Node's start", quick.check, quick.bare, {
        atMost: 3,
      }),
      { name: '`check` at 400x400', value: slow.check / 1000, unit: ' s', target: { atMost: 1 } },
      {
        name: '`generate` at 1024x1024',
        value: slow.generate / 1000,
        unit: ' s',
        target: { atMost: 4 },
      },
    ],
    notes: [
      `The built command, from start to exit, on generated houses. Medians of ${QUICK.rounds} and ${SLOW.rounds} rounds, taken in turns.`,
    ],
  };
}
