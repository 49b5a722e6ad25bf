import { readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { importMap } from '../../../src/engine/import/import-map';
import { OUR_FORMAT } from '../../../src/engine/import/job';
import { importPicture } from '../../../src/engine/import/picture';
import { loadMap } from '../../../src/engine/map/load';
import { parseScript } from '../../../src/engine/replay/script';
import { sampledTest } from '../../support/sampled';
import { ARRAYS, CUB, LDTK, MOVING_AI, ogmo, OGMO_XML, ROOM, SOKOBAN, TABLES } from './support';

const TILED = [
  'room.tmx',
  'base64-zlib.json',
  'base64-gzip.json',
  'infinite.json',
  'group.json',
].map((name) =>
  readFileSync(new URL(`tiled/${name}`, import.meta.url), 'utf8').replace(/\n +/g, '\n'),
);
const MAPS = [...Object.values(ARRAYS), ...Object.values(TABLES), CUB, '####\n#@E#\n####'];
const SCRIPT =
  'replay 1\nmap a.json\nstart 1 1 0 90\nforward 2.5 # on\nhold 9 turn=-35 use=1\nstrafe left 1\nexpect not at 1 2\nwait 60';
const PIECES = [
  ...'[]{}()<>"\'`,;:=#\\/*-. \t\n\r09_@😀\ufeff',
  '1e999',
  '-1',
  '99999999999',
  'null',
  '__proto__',
  'constructor',
  '"""',
  '/*',
  '',
];

/** One of the samples, with a few stretches replaced. */
function damaged(samples: string[]) {
  const edit = fc.tuple(
    fc.noBias(fc.nat(9999)),
    fc.constantFrom(0, 0, 1, 1, 3, 20, 500),
    fc.constantFrom(...PIECES),
  );
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 5 }))
    .map(([sample, edits]) =>
      edits.reduce((text, [where, length, piece]) => {
        const at = Math.floor((where / 10_000) * text.length);
        return text.slice(0, at) + piece + text.slice(at + length);
      }, sample),
    );
}

const noise = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 60, size: 'max' })
  .map((p) => p.join(''));
const RUNS = { seed: 7, numRuns: 1500 };

for (const [name, texts] of [
  ['damaged maps', damaged(MAPS)],
  ['damaged Tiled maps', damaged(TILED)],
  [
    'damaged LDtk and Ogmo levels',
    damaged([
      LDTK,
      ogmo({ grid2D: ROOM }),
      ogmo({ dataCoords: ROOM.flat().map((n) => [n - 1]) }),
      OGMO_XML,
    ]),
  ],
  ['damaged Sokoban and MovingAI maps', damaged([SOKOBAN, '5#|#@$.#|5#', MOVING_AI])],
  ['noise', noise],
] as const) {
  sampledTest(
    `${name} give a map or a placed problem`,
    { few: 300, all: RUNS.numRuns },
    (numRuns) => {
      const check = (source: string) => {
        const { text, format, problems } = importMap(source);
        expect(problems.length).toBe(text === null ? 1 : 0);
        for (const { line, column } of problems) expect(line >= 1 && column >= 1).toBe(true);
        if (text !== null && format !== OUR_FORMAT) expect(loadMap(text).doc).not.toBeNull();
      };
      fc.assert(fc.property(texts, check), { ...RUNS, numRuns });
    },
  );
}

test('a damaged picture gives a map or a problem', () => {
  const data = Uint8Array.from(ROOM.flat(), (n) => (n ? 0 : 255));
  const png = encode({ width: 5, height: 4, channels: 1, data }, { zlib: { level: 0 } });
  const edits = fc.array(fc.tuple(fc.nat(png.length - 1), fc.nat(255)), { maxLength: 3 });
  const check = (changes: [number, number][], lost: number) => {
    const bytes = png.slice(0, png.length - lost);
    for (const [at, byte] of changes) bytes[at] = byte;
    const { text, problems } = importPicture(bytes);
    expect(problems.length).toBe(text === null ? 1 : 0);
    if (text !== null) expect(loadMap(text).doc).not.toBeNull();
  };
  fc.assert(fc.property(edits, fc.constantFrom(0, 0, 0, 0, 5, 30, 80), check), RUNS);
});

test('a damaged script gives commands or errors on its lines', () => {
  const check = (text: string) => {
    const lines = text.split(/\r\n?|\n/).length;
    for (const { line } of parseScript(text).errors) expect(line >= 1 && line <= lines).toBe(true);
  };
  fc.assert(fc.property(fc.oneof(damaged([SCRIPT]), noise), check), RUNS);
});
