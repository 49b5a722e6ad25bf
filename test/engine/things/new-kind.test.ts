// Follows docs/new-kind.md: its code is added to the kinds, and its map is played.
import { expect, test, vi } from 'vitest';
import { loadMap } from '../../../src/engine/index';
import { thingFields } from '../../../src/web/screens/editor/inspector/map-fields';
import { solved } from '../solve/support';

const { code, map } = await vi.hoisted(async () => {
  const { readFileSync } = await import('node:fs');
  const page = readFileSync('docs/new-kind.md', 'utf8');
  const [code, map] = ['ts', 'jsonc'].map(
    (type) => page.split('```' + type + '\n')[1].split('```')[0],
  );
  return { code, map };
});

vi.mock('../../../src/engine/things/kinds', async (original) => {
  const { mkdtempSync, rmSync, writeFileSync } = await import('node:fs');
  const { tmpdir } = await import('node:os');
  const { join, resolve } = await import('node:path');
  const folder = mkdtempSync(join(tmpdir(), 'roomcast-'));
  const moved = code.replace(/(?<=from )'(.+)'/g, (_, path) =>
    JSON.stringify(
      path.startsWith('.') ? resolve('src/engine/things', path) : import.meta.resolve(path),
    ),
  );
  writeFileSync(join(folder, 'bell.ts'), moved);
  const added = await import(join(folder, 'bell.ts'));
  rmSync(folder, { recursive: true });
  return { ...(await original<object>()), ...added };
});

test('the bell loads, and opens its gate on the third ring', () => {
  const game = loadMap(map).start();
  game.run('use\nwait 60\nuse\nwait 60');
  expect(game.thing('door@3,0,0').state.gap).toBe(0);
  game.run('use\nwait 60\nforward 5\nexpect finished');
});

test('the inspector has its fields', () => {
  expect(thingFields('bell', false).map(({ name }) => name)).toEqual([
    'kind',
    'rings',
    'targets',
    'picture',
    'name',
  ]);
});

test('the solver rings it three times', () => {
  expect(solved(map).steps.filter(({ thing }) => thing.kind === 'bell')).toHaveLength(3);
});
