import { symlinkSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith, mapWithPictures, PNG, ROOM, roomcast } from './support';

test('sums up each map, and fails if any has an error', async () => {
  const path = folderWith({ 'good.json': ROOM, 'bad.json': '{ "grid": [\n"..",\n".?"] }' });
  expect((await roomcast('check', path('good.json'))).code).toBe(0);

  const { code, json } = await roomcast('check', path('good.json'), path('bad.json'), '--json');
  expect(code).toBe(1);
  expect(json()[0]).toEqual({
    file: path('good.json'),
    ok: true,
    width: 5,
    height: 4,
    walls: 15,
    start: { at: [1, 1], heading: 90 },
    problems: [],
  });
  expect(json()[1]).toMatchObject({
    ok: false,
    problems: [{ severity: 'error', line: 3, column: 3, cell: [1, 1] }],
  });
});

test.each(['\n', '\r\n', '\r'])('points at the fault when lines end in %j', async (end) => {
  const text = ['\ufeff{ "grid": [', '\t"..",', '\t".?"] }'].join(end);
  const file = folderWith({ 'bad.json': text })('bad.json');
  const [heading, line, caret] = (await roomcast('check', file)).out.split('\n');
  expect(heading).toContain(`${file}:3:4: error: `);
  expect(heading).toContain('(cell 1, 1)');
  expect([line, caret]).toEqual(['  3 |  ".?"] }', '    |    ^']);
});

test('clips a long line around the fault', async () => {
  const row = `${'.'.repeat(400)}?${'.'.repeat(400)}`;
  const file = folderWith({ 'bad.json': JSON.stringify({ grid: [row] }) })('bad.json');
  const [, line, caret] = (await roomcast('check', file)).out.split('\n');
  expect(line).toMatch(/^ {2}1 \| …\.{50}\?\.{49}…$/);
  expect(caret.indexOf('^')).toBe(line.indexOf('?'));
});

test('refuses a folder, and a file past the size limit', async () => {
  const path = folderWith({ 'huge.json': '' });
  truncateSync(path('huge.json'), 32 * 1024 * 1024 + 1);
  const [huge, folder] = (await roomcast('check', path('huge.json'), path('.'), '--json')).json();
  expect(huge.problems[0].message).toContain('32 MB');
  expect(folder.problems[0].message).toContain('folder');
});

test('reports each picture that could not be shown, where the map names it', async () => {
  const path = folderWith({
    'room/map.json': mapWithPictures('art/good.png', 'gone.png', 'text.png', 'link.png'),
    'room/art/good.png': PNG,
    'room/text.png': 'not a picture',
    'private.png': PNG,
  });
  symlinkSync(path('private.png'), path('room/link.png'));
  const { code, json } = await roomcast('check', path('room/map.json'), '--json');
  expect(code).toBe(1);
  expect(json()[0].ok).toBe(false);
  expect(json()[0].problems).toMatchObject([
    { line: 4, message: expect.stringMatching(/gone\.png.*no such file/) },
    { line: 5, message: expect.stringMatching(/text\.png.*not a PNG/) },
    { line: 6, message: expect.stringMatching(/link\.png.*outside/) },
  ]);
});
