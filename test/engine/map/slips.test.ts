import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { errorOf, load } from './support';

const HOUSE = `{
  "name": "Yard house",
  "start": { "at": [1, 1], "heading": 90 },
  "legend": {
    "k": { "thing": { "kind": "key", "color": "red" } },
    "w": { "floor": 0.25 }
  },
  "grid": [
    "######",
    "#.k.w#",
    [1, 0, 0, 1, 0, 1],
    [1, 1, 1, 1, 1, 1]
  ],
  "things": [
    { "kind": "exit", "at": [4, 2] },
    { "kind": "note", "at": [1, 2], "text": "Hello there" }
  ]
}
`;

describe('a lost } or ] is one error, on its own line', () => {
  const campaign = readdirSync('maps/campaign').filter((name) => name.endsWith('.json'));

  function expectEachFound(text: string) {
    const closers = [...text.matchAll(/"(?:[^"\\]|\\.)*"|\/\/.*|[\]}]/g)].filter(
      ([token]) => token.length === 1,
    );
    expect(closers.length).toBeGreaterThan(3);
    for (const { 0: closer, index } of closers) {
      const before = text.slice(0, index);
      const { line, message } = errorOf(before + text.slice(index + 1));
      // One that had a line to itself is missed after the last thing that it closed.
      const lines = [before, before.trimEnd()].map((part) => part.split('\n').length);
      expect(lines, `${closer} after ${before.slice(-40)}`).toContain(line);
      expect(message).toContain(`Add its "${closer}"`);
    }
  }

  test.each([
    ['a house', HOUSE],
    ['with tabs and CRLF', HOUSE.replaceAll('  ', '\t').replaceAll('\n', '\r\n')],
    ['laid out in full', JSON.stringify(JSON.parse(HOUSE), null, 2)],
    [
      'with names that then run together',
      `{
  "grid": ["."],
  "styles": {
    "one": {
      "like": "manor",
      "dado": { "material": "boards" },
      "material": "stone"
    },
    "two": { "like": "manor" }
  }
}`,
    ],
    ['a matrix', '[[1, 1, 1],\n[1, 0, 1],\n[1, 1, 1]]'],
  ])('%s', (_, text) => expectEachFound(text));

  test.each(campaign.slice(0, 2))('%s', { tags: 'proof' }, (name) =>
    expectEachFound(readFileSync(`maps/campaign/${name}`, 'utf8')),
  );
});

test.each([
  HOUSE.replace(/"([^"]*)"/g, '“$1”'),
  HOUSE.replace('"Yard house"', '“Yard house”'),
  HOUSE.replace('house"', 'house”'),
  HOUSE.replace('"name"', '"name”'),
  '[„#.“, „..“]',
])('smart quotes are named as the cause: %#', (text) => {
  expect(errorOf(text).message).toContain('smart quotes');
});

test('smart quotes inside a string are only text', () => {
  const text = HOUSE.replace('Hello there', 'Say “hello”, then go');
  expect(load(text).problems).toEqual([]);
  expect(errorOf(text.replace(', "text"', ' "text"')).message).toContain('comma');
});

test.each([
  { music: 'a.ogg' },
  { author: 'me' },
  { next: '2.json' },
  { weather: {} },
  { wall: 'cheese' },
  { things: [{ kind: 'dragon', at: [0, 0] }] },
])('nothing is offered for %j, which is no near miss', (fields) => {
  const { message } = errorOf({ grid: ['.'], ...fields });
  expect(message).toContain('Use one of');
  expect(message).not.toContain('Did you mean');
});
