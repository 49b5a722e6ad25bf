import { expect, test } from 'vitest';
import { locate } from '../../../src/engine/map/locate';
import { offsetAt } from '../../../src/engine/map/text';

test.each(['\n', '\r\n', '\r'])('a position leads back to its offset, with line ends %j', (end) => {
  const source = ['[[1, 1],', '', ' [1, 7]]'].join(end);
  for (const offset of [0, source.indexOf(','), source.indexOf('7'), source.length]) {
    expect(offsetAt(source, locate(source, [{ offset }])[0])).toBe(offset);
  }
});

test('a line past the last, as in a text that has since shrunk, is at the end', () => {
  expect(offsetAt('[[0]]\n', { line: 9, column: 2 })).toBe(6);
});
