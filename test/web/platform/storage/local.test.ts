import { expect, test } from 'vitest';
import { attempt, LocalStore, StorageError } from '../../../../src/web/platform/storage/local';
import { fakeStorage } from '../../../support/fake-storage';

test('values are written, listed by prefix and removed', () => {
  const items = { other: '1' };
  const local = new LocalStore(fakeStorage(items));
  local.setJson('a:1', { b: 2 });
  local.set('a:2', 'text');
  expect(items).toEqual({ other: '1', 'a:1': '{"b":2}', 'a:2': 'text' });
  expect(local.keys('a:')).toEqual(['a:1', 'a:2']);
  local.remove('a:2');
  expect([local.getJson('a:1'), local.getJson('a:2')]).toEqual([{ b: 2 }, null]);
});

test.each(['get', 'getJson', 'set', 'setJson', 'remove', 'keys'] as const)(
  '%s throws a StorageError where storage is denied',
  (method) => {
    const local = new LocalStore(() => {
      throw new DOMException('', 'SecurityError');
    });
    expect(() => local[method]('a', 'b')).toThrow(StorageError);
    expect(() => local[method]('a', 'b')).toThrow('does not let the page store');
  },
);

test('a full store and a damaged value say so, and lose nothing', () => {
  const items = { a: '{"cut' };
  const local = new LocalStore(fakeStorage(items, 10));
  expect(attempt(() => local.set('a', 'x'.repeat(11))).error?.message).toContain('full');
  expect(attempt(() => local.getJson('a')).error?.message).toContain('damaged');
  expect(items).toEqual({ a: '{"cut' });
});
