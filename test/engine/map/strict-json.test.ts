import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseChecked } from '../../../src/engine/map/json';
import { MAX_NESTING } from '../../../src/engine/map/limits';
import { Report } from '../../../src/engine/map/report';
import { parseStrictJson } from '../../../src/engine/map/strict-json';
import { LEAF } from '../../../src/engine/map/syntax';

const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);

test('it reads plain JSON, as deep as the limit allows', () => {
  expect(parseStrictJson('{ "a" : [1, { ":": "\\":" }] }')).toEqual({ a: [1, { ':': '":' }] });
  expect(parseStrictJson(nested(MAX_NESTING))).toBeDefined();
});

test.each([
  '[1] // A comment',
  '[1,]',
  '{ "a": 1, "a": 2 }',
  '{ "a": 1, "\\u0061"\n: "\\u0022:" }',
  '[{ "a": { "b": 1 }, "a": { "b": 1 } }]',
  '{ "a": { "__proto__": 1 } }',
  nested(MAX_NESTING + 1),
])('it leaves %s to the parser that can place a fault', (text) => {
  expect(parseStrictJson(text)).toBeUndefined();
});

test('that parser agrees with whatever it reads', () => {
  fc.assert(
    fc.property(fc.json({ stringUnit: 'binary' }), (text) => {
      const [value, report] = [parseStrictJson(text), new Report()];
      fc.pre(value !== undefined);
      expect(parseChecked(text, report, LEAF)?.value).toEqual(value);
      expect(report.errors).toEqual([]);
    }),
    { seed: 1 },
  );
});
