import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadMap } from '../../../src/engine/map/load';
import { withoutComments } from '../../../src/engine/share/comments';
import { readLink, writeLink } from '../../../src/engine/share/link';
import { ROOMS_TAG, writePage } from '../../../src/engine/share/page';

test.each([
  ['// a\n[[0]]', '[[0]]'],
  ['[\r\n  // a\r\n  /* b */ /* c\r\n */ \r\n  [0], // d\r\n]', '[\r\n  [0],\r\n]'],
  ['[[0, /* a */ 1]] /* b */ // c\n// d', '[[0, 1]]\n'],
  ['{ "name": "a // b /* c */ \\" // d" }', '{ "name": "a // b /* c */ \\" // d" }'],
])('%j is %j without comments', (map, bare) => {
  expect(withoutComments(map)).toBe(bare);
});

test('comments anywhere go, and the data stays', () => {
  const tokens = '{ "name" : "//" , "grid" : [ [ 0 , 1 ] ] }'.split(' ');
  const gap = fc.array(fc.constantFrom(' ', '\t', '\n', '\r', '//private\n', '/*"\nprivate*/'));
  const gaps = fc.array(gap, { minLength: tokens.length, maxLength: tokens.length });
  const check = fc.property(gaps, (gaps) => {
    const map = tokens.map((token, i) => gaps[i].join('') + token).join('');
    expect(JSON.parse(withoutComments(map))).toEqual({ name: '//', grid: [[0, 1]] });
  });
  fc.assert(check, { seed: 3 });
});

test.each(readdirSync('maps/examples'))(
  '%s is shared with comments only if asked',
  async (name) => {
    const text = `// private\n${readFileSync(`maps/examples/${name}`, 'utf8')}`;
    const { doc, world } = loadMap(text);
    const linked = async (options?: object) =>
      (await readLink((await writeLink('', world!, { map: text }, options)).slice(5))).map;
    const page = (options?: object) =>
      writePage(`${ROOMS_TAG}[]</script>`, [{ name, text, world: world! }], options);

    expect(await linked()).not.toContain('private');
    expect(loadMap(await linked()).doc).toEqual(doc);
    expect(await linked({ comments: true })).toBe(text);
    expect(page()).not.toContain('private');
    expect(page({ comments: true })).toContain('private');
  },
);
