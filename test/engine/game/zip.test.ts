import { deflateRawSync } from 'node:zlib';
import { strToU8, Zip, zipSync, type ZipInputFile } from 'fflate';
import { expect, it } from 'vitest';
import { unpackGame } from '../../../src/engine/game/pack';
import { ShareError } from '../../../src/engine/share/link';
import { filesInGame, readZip, writeZip } from '../../../src/engine/share/zip';
import { PNG } from '../../cli/support';
import { gameFiles } from '../../support/games';

const FILES = new Map<string, string | Uint8Array>([
  ...Object.entries(gameFiles()),
  ['art/a.png', Uint8Array.from(PNG)],
]);
const ZIP = writeZip(FILES);
const zipWith = (more: Record<string, string | Uint8Array>) =>
  writeZip(new Map([...FILES, ...Object.entries(more)]));

it('gives back every file of a game', () => {
  expect(filesInGame(readZip(ZIP))).toEqual(FILES);
});

it('finds the game in a folder, among what a file manager adds', () => {
  const nested = [...FILES].map(([path, content]) => [`My game\\${path}`, content] as const);
  const zip = writeZip(
    new Map([
      ...nested,
      ['__MACOSX/My game/._game.json', 'x'],
      ['My game/.DS_Store', 'x'],
      ['My game/notes.txt', 'x'],
    ]),
  );
  expect([...unpackGame(readZip(zip)).files.keys()].sort()).toEqual([
    'art/a.png',
    'hall.json',
    'tower.json',
  ]);
});

it.each(['../a.json', 'rooms/../../a.json', '/a.json', 'C:\\a.json', '..\\a.json'])(
  'refuses the path %s',
  (path) => {
    expect(() => readZip(zipWith({ [path]: '[]' }))).toThrow(/names a path outside itself/);
  },
);

it('refuses what unpacks past the limit, and too many files', { tags: 'proof' }, () => {
  const zeros = new Uint8Array(65 * 1024 * 1024);
  // Node deflates much sooner than fflate, which is then given the result to pass through.
  const pieces: Uint8Array[] = [];
  const zip = new Zip((_, piece) => void pieces.push(piece));
  const entry = { filename: 'a', size: zeros.length, crc: 0, compression: 8 } as ZipInputFile;
  zip.add(entry);
  entry.ondata!(null, Uint8Array.from(deflateRawSync(zeros, { level: 1 })), true);
  zip.end();
  expect(() => readZip(Buffer.concat(pieces))).toThrow(/limit of 64 MB/);
  const many = Object.fromEntries(Array.from({ length: 5001 }, (_, i) => [`${i}.json`, '']));
  expect(() => readZip(zipWith(many))).toThrow(/limit of 5,000 files/);
});

it('says when a zip holds no game', () => {
  expect(() => readZip(zipSync({ 'a.txt': strToU8('a') }))).toThrow(/holds no game/);
});

it('refuses a zip that is cut short anywhere', () => {
  for (let length = 0; length < ZIP.length; length += 7)
    expect(() => readZip(ZIP.subarray(0, length))).toThrow(/damaged/);
});

it('never gives wrong contents for a zip with a byte changed', () => {
  const whole = readZip(ZIP);
  const wrong = [...ZIP.keys()].filter((at) => {
    try {
      return readZip(ZIP.map((byte, i) => (i === at ? byte ^ 0x11 : byte))) !== whole;
    } catch (error) {
      return !(error instanceof ShareError);
    }
  });
  expect(wrong).toEqual([]);
});
