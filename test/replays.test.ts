import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { runReplay } from '../src/engine/replay/run';

const folder = import.meta.dirname;
const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });

test.each(names.filter((name) => name.endsWith('.replay')).sort())('%s', (name) => {
  const file = join(folder, name);
  const readMap = (path: string) => readFileSync(resolve(dirname(file), path), 'utf8');
  expect(runReplay(readFileSync(file, 'utf8'), { readMap }).failure).toBeNull();
});
