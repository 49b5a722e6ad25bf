import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { decode, encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { folderWith, PNG, roomcast } from './support';

const YARD = {
  start: { at: [0, 1], heading: 90 },
  ceilingMaterial: 'sky',
  legend: { W: { wall: 'brick' } },
  grid: ['.......', '......W', '.......'],
  things: [{ kind: 'key', color: 'red', at: [4, 1] }],
};
const json = JSON.stringify;
const pictureAt = (file: string) => decode(readFileSync(file));

/** A folder with a replay whose one check is of a picture. */
function suite(lines = 'expect picture shots/yard.png', more = {}) {
  const at = folderWith({
    'yard.json': json(YARD),
    't/a.replay': `map ../yard.json\n${lines}\n`,
    ...more,
  });
  return { at, replay: (...options: string[]) => roomcast('replay', at('t/a.replay'), ...options) };
}

describe('expect picture', () => {
  test('fails while it is missing, and --update writes it', async () => {
    const { at, replay } = suite();
    const missing = await replay();
    expect(missing.code).toBe(1);
    expect(missing.out).toMatch(/no picture "shots\/yard.png".*yard\.actual\.png.*--update/);
    expect(readdirSync(at('t/shots'))).toEqual(['yard.actual.png']);

    expect((await replay('--update')).out).toContain('updated 1 picture');
    expect(readdirSync(at('t/shots'))).toEqual(['yard.png']);
    expect(pictureAt(at('t/shots/yard.png'))).toMatchObject({ width: 640, height: 360 });
    expect((await replay()).code).toBe(0);
    expect((await replay('--update')).out).not.toContain('updated');
  });

  test.each([
    ['a wall', { legend: { W: { wall: 'stone' } } }],
    ['the sky', { sky: 'dusk' }],
    ['one sprite', { things: [{ kind: 'key', color: 'blue', at: [4, 1] }] }],
    ['the fog', { fog: { distance: 8 } }],
  ])('fails when %s changes, and shows the difference', async (_, change) => {
    const { at, replay } = suite();
    await replay('--update');
    const stored = readFileSync(at('t/shots/yard.png'));
    writeFileSync(at('yard.json'), json({ ...YARD, ...change }));
    const { code, out } = await replay();
    expect(code).toBe(1);
    expect(out).toMatch(/a\.replay:2: .* \d+ of its 230400 pixels differ\. .*yard\.diff\.png\.\n/);
    expect(readdirSync(at('t/shots'))).toEqual(['yard.actual.png', 'yard.diff.png', 'yard.png']);
    expect(readFileSync(at('t/shots/yard.png')).equals(stored)).toBe(true);

    const actual = readFileSync(at('t/shots/yard.actual.png'));
    expect((await replay('--update')).code).toBe(0);
    expect(readdirSync(at('t/shots'))).toEqual(['yard.png']);
    expect(readFileSync(at('t/shots/yard.png')).equals(actual)).toBe(true);
  });

  test('fails when the light indoors changes', async () => {
    const indoors = { ...YARD, ceilingMaterial: 'beams' };
    const { at, replay } = suite('expect picture a.png', { 'yard.json': json(indoors) });
    await roomcast('view', at('yard.json'), '-o', at('t/a.png'), '--size', '96x54');
    writeFileSync(at('yard.json'), json({ ...indoors, ambient: 0.3 }));
    expect((await replay()).out).toContain('pixels differ');
  });

  test('is drawn at the size of its file, as view draws it, whatever was drawn before', async () => {
    const lines =
      'expect picture a.png\nleft 90\nexpect not picture a.png\nright 90\nexpect picture a.png';
    const { at, replay } = suite(lines);
    await roomcast('view', at('yard.json'), '-o', at('t/a.png'), '--size', '96x54');
    expect((await replay()).out).toContain(': ok');
  });

  test('with "not", fails on a like view and on a missing file', async () => {
    const { at, replay } = suite('expect not picture a.png');
    expect((await replay('--update')).out).toContain('There is no picture');
    await roomcast('view', at('yard.json'), '-o', at('t/a.png'), '--size', '96x54');
    expect((await replay()).out).toContain('but the view is like it');
  });

  test.each([
    ['a later check fails', 'expect picture a.png\nexpect finished'],
    [
      'two lines want different views of one file',
      'expect picture a.png\nleft 90\nexpect picture a.png',
    ],
  ])('is not renewed if %s', async (_, lines) => {
    const { at, replay } = suite(lines);
    expect((await replay('--update')).code).toBe(1);
    expect(existsSync(at('t/a.png'))).toBe(false);
  });

  test("reads and writes nothing outside the replay's folder", async () => {
    const { at, replay } = suite('', { 'other/kept.png': PNG });
    symlinkSync(at('other'), at('t/link'));
    for (const name of [
      '../other/kept.png',
      '../new.png',
      at('other/kept.png'),
      'link/kept.png',
      'link/new.png',
    ]) {
      writeFileSync(at('t/a.replay'), `map ../yard.json\nexpect picture ${name}`);
      expect((await replay('--update')).out).toContain("outside the replay's folder");
    }
    expect(readdirSync(at('other'))).toEqual(['kept.png']);
    expect(readFileSync(at('other/kept.png')).equals(PNG)).toBe(true);
  });

  test('replaces no file that is not a picture', async () => {
    const { at, replay } = suite('expect picture a.png', { 't/a.png': 'My notes' });
    expect((await replay('--update')).out).toContain('It is not a PNG');
    expect(readFileSync(at('t/a.png'), 'utf8')).toBe('My notes');
  });

  test("does not renew one of the map's own pictures", async () => {
    const map = json({ ...YARD, textures: { brick: 't/a.png' } });
    const { at, replay } = suite('expect picture a.png', { 't/a.png': PNG, 'yard.json': map });
    expect((await replay('--update')).out).toContain('The map uses it');
    expect(readFileSync(at('t/a.png')).equals(PNG)).toBe(true);
  });
});

describe('view -o', () => {
  test("draws the map's own pictures, the same each time", async () => {
    const green = encode({ width: 1, height: 1, channels: 3, data: Uint8Array.of(0, 255, 0) });
    const map = {
      ...YARD,
      ambient: 1,
      things: [],
      textures: { mine: 'g.png' },
      legend: { W: { wall: 'mine' } },
    };
    const at = folderWith({ 'a.json': json(map), 'g.png': Buffer.from(green) });
    const draw = async (...options: string[]) => {
      const { code } = await roomcast(
        'view',
        at('a.json'),
        '-o',
        at('a.png'),
        '--size',
        '64x36',
        ...options,
      );
      expect(code).toBe(0);
      return pictureAt(at('a.png'));
    };
    const { data, channels } = await draw('--at', '4,1');
    const [red, isGreen, blue] = data.subarray(channels * (18 * 64 + 32));
    expect(isGreen).toBeGreaterThan(100 + 2 * Math.max(red, blue));
    expect((await draw('--at', '4,1')).data).toEqual(data);
    expect((await draw('--at', '4,1', '--heading', '0')).data).not.toEqual(data);
  });

  test.each([
    [['-o', 'g.png'], /names the map, or one of its pictures/],
    [['-o', 'a.json'], /error/],
    [['-o', 'b.png', '--json'], /cannot be used with/],
    [['-o', 'b.png', '--size', '9000x10'], /8192/],
  ])('refuses %j', async (options, message) => {
    const map = json({ ...YARD, textures: { brick: 'g.png' } });
    const at = folderWith({ 'a.json': map, 'g.png': PNG });
    const args = options.map((word) => (word.includes('.') ? at(word) : word));
    const { code, err } = await roomcast('view', at('a.json'), ...args);
    expect([code, err]).toEqual([2, expect.stringMatching(message)]);
    expect([readFileSync(at('a.json'), 'utf8'), readFileSync(at('g.png'))]).toEqual([map, PNG]);
  });
});

describe('replay --sheet', () => {
  test('draws frames evenly along a replay, as far as it ran', async () => {
    const { at, replay } = suite('forward 4\nexpect finished\nleft 90');
    const { code } = await replay('--sheet', at('s.png'), '--frames', '2', '--size', '32x18');
    const sheet = pictureAt(at('s.png'));
    expect([code, sheet.width, sheet.height]).toEqual([1, 64, 18]);
    for (const [frame, place] of ['1,1', '3,1'].entries()) {
      await roomcast('view', at('yard.json'), '-o', at('v.png'), '--size', '32x18', '--at', place);
      const row = (data: ArrayLike<number>, start: number) =>
        Array.from(data).slice(4 * start, 4 * (start + 32));
      expect(row(sheet.data, 14 * 64 + 32 * frame)).toEqual(
        row(pictureAt(at('v.png')).data, 14 * 32),
      );
    }
  });

  test('wants one replay, and a sheet that is not too large', async () => {
    const { at, replay } = suite('forward 1');
    const small = ['--frames', '1', '--size', '32x18'];
    const alone = await roomcast('replay', at('t'), '--sheet', at('one.png'), ...small);
    expect([alone.code, existsSync(at('one.png'))]).toEqual([0, true]);
    writeFileSync(at('t/second.replay'), 'wait 1');
    expect((await roomcast('replay', at('t'), '--sheet', at('s.png'))).err).toContain(
      'Give one file',
    );
    const huge = await replay('--sheet', at('s.png'), '--size', '2000x2000');
    expect([huge.code, existsSync(at('s.png'))]).toEqual([2, false]);
  });
});
