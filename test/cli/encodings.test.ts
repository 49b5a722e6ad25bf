import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith, roomcast } from './support';

const MAP = '{ "name": "Café 🗝", "grid": ["..."] }';
const REPLAY = 'map room.json\n# café\nexpect at 0 0\n';
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');

test.each([
  ['UTF-8 with a mark', (text: string) => Buffer.from(`\ufeff${text}`)],
  ['UTF-16, little end first', utf16],
  ['UTF-16, big end first', (text: string) => utf16(text).swap16()],
])('a map and a replay are read from %s', async (_, encode) => {
  const path = folderWith({ 'room.json': encode(MAP), 'walk.replay': encode(REPLAY) });
  expect(await roomcast('import', path('room.json'))).toMatchObject({ code: 0, out: MAP });
  expect(await roomcast('replay', path('walk.replay'))).toMatchObject({ code: 0 });
});

test.each([
  [Buffer.from(MAP.replace('🗝', ''), 'latin1'), 'not UTF-8 text'],
  [utf16(MAP).subarray(0, -1), 'not UTF-16LE text'],
  [Buffer.from(MAP, 'utf16le'), 'without a byte-order mark'],
])('bad bytes get a message, and nothing is written: %#', async (bytes, message) => {
  const path = folderWith({ 'a.json': bytes });
  const { code, err } = await roomcast('import', path('a.json'), '-o', path('b.json'));
  expect([code, existsSync(path('b.json'))]).toEqual([1, false]);
  expect(err).toContain(message);
});

test.each([
  ['photo.jpg', '\xff\xd8\xff\xe0\0\x10JFIF\0'],
  ['sound.wav', 'RIFF$\0\0\0WAVEfmt '],
])('%s is called a binary file', async (name, content) => {
  const path = folderWith({ [name]: Buffer.from(content, 'latin1') });
  const { code, out } = await roomcast('check', path(name));
  expect([code, out]).toEqual([1, expect.stringContaining('a binary file')]);
  expect(out).not.toContain('UTF-8');
});
