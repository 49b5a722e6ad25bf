import { readFileSync } from 'node:fs';
import { deflateSync, inflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadMap } from '../../../src/engine/map/load';
import { NO_INPUT } from '../../../src/engine/model/input';
import { Recorder } from '../../../src/engine/replay/recorder';
import { runReplay } from '../../../src/engine/replay/run';
import { cautionsAbout } from '../../../src/engine/share/cautions';
import {
  payloadAfterVersion,
  readLink,
  ShareError,
  writeLink,
} from '../../../src/engine/share/link';

const BRIDGE = readFileSync('maps/examples/bridge.json', 'utf8');
const WALK = readFileSync('test/replays/examples/bridge.replay', 'utf8');
const SEEDED = { seed: 7, numRuns: 300 };

async function payloadOf(map: string, replay?: string) {
  const link = await writeLink('', loadMap(map).world!, { map, replay }, { comments: true });
  expect(link).toMatch(/^#\/v1\/[\w-]*[a-z\d]$/i);
  return link.slice('#/v1/'.length);
}

const packed = (content: string | Uint8Array) => deflateSync(content).toString('base64url');
const readPath = async (path: string) => readLink(payloadAfterVersion(path));

describe('a link', () => {
  test('is the map in zlib and base64url, with its comments if they are asked for', async () => {
    const map = `// Café ☕\n${BRIDGE}`;
    const payload = await payloadOf(`\ufeff${map.replaceAll('\n', '\r\n')}`);
    expect(await readLink(payload)).toEqual({ map });
    expect(inflateSync(Buffer.from(payload, 'base64url')).toString()).toContain(map);
  });

  test('holds a 24 by 24 matrix of scattered walls, however it is indented, in under 400 characters', async () => {
    const cell = fc.oneof(
      { arbitrary: fc.constant(0), weight: 3 },
      fc.integer({ min: 1, max: 16 }),
    );
    const of24 = <T>(item: fc.Arbitrary<T>) => fc.array(item, { minLength: 24, maxLength: 24 });
    const indent = fc.constantFrom('', '\t', '  ', '        ');
    await fc.assert(
      fc.asyncProperty(of24(of24(cell)), indent, fc.boolean(), async (grid, space, isBare) => {
        const map = JSON.stringify(isBare ? grid : { name: 'Mine', grid }, null, space);
        const payload = await payloadOf(map);
        expect(`/v1/${payload}`.length).toBeLessThan(400);
        const copy = (await readLink(payload)).map;
        expect(loadMap(copy).doc).toEqual(loadMap(map).doc);
        if (copy !== map) expect(copy.split('\n').length).toBeGreaterThan(24);
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });

  test('carries a script without its map line or comments', async () => {
    const { map, replay } = await readLink(await payloadOf(BRIDGE, WALK));
    expect(replay).not.toMatch(/map|#/);
    expect(runReplay(replay!, { mapText: map })).toEqual(runReplay(WALK, { mapText: BRIDGE }));
  });

  test.each([1, 2])('keeps a replay under rules %i', async (rules) => {
    const { replay } = await readLink(await payloadOf(BRIDGE, `rules ${rules}\nforward 1`));
    expect(replay).toBe(`rules ${rules}\nforward 1\n`);
  });

  test('carries a recording without its map or checkpoints', async () => {
    const start = { x: 2e6, y: 3e6, z: 0, heading: 9000 };
    const recorder = new Recorder(loadMap(BRIDGE).world!, BRIDGE, start);
    for (let i = 0; i < 700; i++) recorder.step({ ...NO_INPUT, forward: 80, turn: i >> 4 });
    const { map, replay } = await readLink(await payloadOf(BRIDGE, recorder.toText()));
    expect(replay).not.toMatch(/\||checkpoint/);
    expect(runReplay(replay!, { mapText: map })).toEqual(runReplay(recorder.toText()));
  });

  test('comes back whole whatever its comment, and never ends in "-" or "_"', async () => {
    for (let i = 0; i < 400; i++) {
      const map = `[[0]] // ${i * i * i}`;
      expect(await readLink(await payloadOf(map))).toEqual({ map });
    }
  });
});

describe('a mistreated link', () => {
  test('says so wherever it is cut', async () => {
    const path = `1/${await payloadOf(BRIDGE, WALK)}`;
    for (let length = 0; length < path.length; length++) {
      await expect(readPath(path.slice(0, length))).rejects.toThrow('cut short or damaged');
    }
  });

  test('never gives another room when one character changes', async () => {
    const payload = await payloadOf(BRIDGE, WALK);
    const whole = await readLink(payload);
    for (let i = 0; i < payload.length; i++) {
      for (const other of ['A', 'z', '5', '_', '.', '']) {
        const result = await readLink(payload.slice(0, i) + other + payload.slice(i + 1)).catch(
          (e) => e,
        );
        if (!(result instanceof ShareError)) expect(result).toEqual(whole);
      }
    }
  });

  test('survives chat and mail programs', async () => {
    const payload = await payloadOf(BRIDGE);
    const encoded = [...payload].map((c) => `%${c.charCodeAt(0).toString(16)}`).join('');
    const endings = [
      '.',
      ').',
      '_',
      '--',
      '>',
      '%3E',
      '%22,',
      '/',
      '==',
      '?utm_source=chat',
      '%E2%80%A6',
      '。',
    ];
    for (const form of [
      ...endings.map((ending) => payload + ending),
      encoded,
      encoded.replaceAll('%', '%25'),
      payload.replace(/.{60}/g, '$&%0D%0A%20'),
      payload.replaceAll('_', '\\_'),
    ]) {
      expect(await readPath(`1/${form}`)).toEqual({ map: BRIDGE });
    }
  });

  test('of a newer version says to update', async () => {
    await expect(readPath('2/abc')).rejects.toThrow('update Roomcast');
  });

  test('unpacks to 32 MB and no more', { tags: 'proof' }, async () => {
    const limit = 32 * 1024 * 1024;
    expect((await readLink(packed(' '.repeat(limit)))).map.length).toBe(limit);
    await expect(readLink(packed(' '.repeat(limit + 1)))).rejects.toThrow('32 MB');
    // The damage at its end is never reached.
    const endless = packed(' '.repeat(3 * limit)).slice(0, -12);
    await expect(readLink(endless.slice(0, endless.length & ~3))).rejects.toThrow('32 MB');
  });

  test('is refused with a wrong checksum, bytes after its end, or text that is not UTF-8', async () => {
    const whole = deflateSync('[[0]]');
    for (const bytes of [
      Buffer.concat([whole.subarray(0, -4), Buffer.alloc(4)]),
      Buffer.concat([whole, Buffer.alloc(200_000), whole.subarray(-4)]),
      deflateSync(Buffer.from('{ "name": "Café", "grid": ["."] }', 'latin1')),
    ]) {
      await expect(readLink(bytes.toString('base64url'))).rejects.toThrow('damaged');
    }
  });

  test('gives text or a ShareError, whatever it holds', async () => {
    const grids = fc.record(
      { grid: fc.jsonValue(), storeys: fc.jsonValue() },
      { requiredKeys: [] },
    );
    const payloads = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.uint8Array().map((bytes) => `eJ${Buffer.from(bytes).toString('base64url')}`),
      fc.uint8Array().map(packed),
      fc.oneof(fc.jsonValue(), grids).map((value) => packed(`\r${JSON.stringify(value)}`)),
      fc.constant(packed(`\r${'['.repeat(50_000)}${']'.repeat(50_000)}`)),
    );
    await fc.assert(
      fc.asyncProperty(payloads, async (payload) => {
        const result = await readLink(payload).catch((error) => error);
        if (!(result instanceof ShareError)) expect(loadMap(result.map).text).toBe(result.map);
      }),
      SEEDED,
    );
  });
});

test.each([
  ['127.0.0.1', 1],
  ['127.8.9.1', 1],
  ['localhost', 1],
  ['rooms.localhost', 1],
  ['[::1]', 1],
  ['localhost.example.org', 0],
  ['127.example.org', 0],
])('a link to %s has %i cautions, and one more when it is long', (hostname, count) => {
  expect(cautionsAbout('x'.repeat(2000), hostname)).toHaveLength(count);
  expect(cautionsAbout('x'.repeat(2001), hostname)).toHaveLength(count + 1);
});
