import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith, roomcast } from './support';

function blocksIn(guide: string, language: string) {
  const page = readFileSync(`docs/${guide}.md`, 'utf8');
  return [...page.matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, 'g'))].map(
    ([, text]) => text,
  );
}

test('the maps of "Play and share a matrix" have no problem, and the second can be proved', async () => {
  const [matrix, styled] = blocksIn('guide-playing', 'json');
  const path = folderWith({ 'a.json': matrix, 'b.json': styled });
  expect((await roomcast('check', path('a.json'), path('b.json'), '--json')).json()).toMatchObject([
    { problems: [] },
    { problems: [] },
  ]);
  expect((await roomcast('link', path('b.json'), '--proof')).code).toBe(0);
});

test('"Make a game" goes as it says', async () => {
  const path = folderWith({});
  const edit = (file: string, old: RegExp, text: string) =>
    writeFileSync(path(file), readFileSync(path(file), 'utf8').replace(old, text));
  const [title, rooms, coin, exit] = blocksIn('guide-game', 'jsonc');
  await roomcast('init', path('.'));
  edit('game.json', /.*"title".*\n/, title);
  writeFileSync(path('rooms/gate.json'), blocksIn('guide-game', 'json')[0]);
  edit('game.json', /.*"rooms".*\n/, rooms);
  edit('rooms/garden.json', /"things": \[\n/, `$&${coin}`);
  expect((await roomcast('check', path('.'))).out).toContain(
    blocksIn('guide-game', 'text')[0].trim(),
  );

  edit('rooms/garden.json', /.*"E":.*\n/, exit);
  expect((await roomcast('check', path('.'))).out).toMatch(/^[^\n]*ok, a game of 3 rooms\n$/);
  const solved = await roomcast(
    'solve',
    path('.'),
    '--traps',
    '--steps',
    '--by-path',
    '-o',
    path('tests/whole-game.replay'),
  );
  expect(solved).toMatchObject({ code: 0, out: expect.stringContaining('through 3 rooms') });
  expect((await roomcast('replay', path('tests'))).code).toBe(0);
});
