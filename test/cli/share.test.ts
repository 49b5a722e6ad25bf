import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { describe, expect, test } from 'vitest';
import { runReplay } from '../../src/engine/replay/run';
import { readLink } from '../../src/engine/share/link';
import { folderWith, mapWithPictures, ROOM, roomcast } from './support';

const BRIDGE = 'maps/examples/bridge.json';
const SITE = 'https://example.org/rooms/';
const held = (out: string) => readLink(out.split('#/v1/')[1]);

describe('link', () => {
  test('prints the link alone, and says that the default base is loopback', async () => {
    const { code, out, err } = await roomcast('link', folderWith({ 'a.json': ROOM })('a.json'));
    expect(code).toBe(0);
    expect(out).toMatch(/^http:\/\/127\.0\.0\.1:5173\/#\/v1\/[\w-]+\n$/);
    expect(await held(out)).toEqual({ map: ROOM });
    expect(err).toMatch(/others cannot open it[^]*roomcast export/);
  });

  test('takes a base, without its # part, and then has nothing to say', async () => {
    const { out, err } = await roomcast('link', BRIDGE, `--base=${SITE}#/edit`);
    expect(out.split('#')).toEqual([SITE, expect.stringMatching(/^\/v1\//)]);
    expect(err).toBe('');
  });

  test.each([['--proof'], ['test/replays/examples/bridge.replay']])(
    'carries %s',
    async (replay) => {
      const linked = await held((await roomcast('link', BRIDGE, replay)).out);
      expect(runReplay(linked.replay!, { mapText: linked.map })).toMatchObject({
        ok: true,
        finished: true,
      });
    },
  );

  test("leaves the map's comments out unless asked, and the proof holds either way", async () => {
    const file = folderWith({ 'a.json': `// secret\n${readFileSync(BRIDGE, 'utf8')}` })('a.json');
    for (const flags of [[], ['--comments']]) {
      const { map, replay } = await held((await roomcast('link', file, '--proof', ...flags)).out);
      expect(map.includes('secret')).toBe(flags.length > 0);
      expect(runReplay(replay!, { mapText: map })).toMatchObject({ ok: true, finished: true });
    }
  });

  test('embeds pictures, and says when that makes it long', async () => {
    const png = Buffer.from(encode({ width: 25, height: 20, data: randomBytes(2000) }));
    const path = folderWith({ 'a.json': mapWithPictures('art/a.png'), 'art/a.png': png });
    const { code, out, err } = await roomcast('link', path('a.json'), '--base', SITE);
    expect(code).toBe(0);
    expect((await held(out)).map).toContain(`data:image/png;base64,${png.toString('base64')}`);
    expect(err).toMatch(/past 2,000[^]*roomcast export/);
  });

  test.each([
    [['bad.json'], 1, 'bad.json:1:'],
    [['lost.json'], 1, 'lost.png'],
    [['a.json', 'a.replay'], 1, 'Expected'],
    [['a.json', 'no.replay'], 1, 'no such file'],
    [['a.json', '--proof'], 1, 'no exit'],
    [['a.json', 'a.replay', '--proof'], 2, 'one replay'],
    [['a.json', '--base=example.org'], 2, 'whole address'],
  ])('refuses %j', async (args, exit, words) => {
    const path = folderWith({
      'a.json': ROOM,
      'bad.json': '[[0], [0, 0]]',
      'lost.json': mapWithPictures('lost.png'),
      'a.replay': 'expect finished',
    });
    const { code, out, err } = await roomcast(
      'link',
      ...args.map((arg) => (arg[0] === '-' ? arg : path(arg))),
    );
    expect([code, out]).toEqual([exit, '']);
    expect(err).toContain(words);
  });
});

// The browser tests run the built command, which has the template.
describe('export', () => {
  test('reports every faulty map, and writes nothing', async () => {
    const path = folderWith({ 'a.json': ROOM, 'bad.json': '[[0], [0, 0]]' });
    const { code, err } = await roomcast('export', ...['a.json', 'bad.json', 'no.json'].map(path));
    expect(code).toBe(1);
    expect(err).toMatch(/bad\.json[^]*no\.json/);
    expect(existsSync(path('a.html'))).toBe(false);
  });

  test('replaces no map, nor a file that it was not told to', async () => {
    const path = folderWith({ 'a.json': ROOM, 'b.json': ROOM, 'a.html': 'Mine' });
    expect(
      (await roomcast('export', path('a.json'), path('b.json'), '-o', path('b.json'))).code,
    ).toBe(2);
    expect((await roomcast('export', path('a.json'))).code).toBe(2);
    expect(['b.json', 'a.html'].map((name) => readFileSync(path(name), 'utf8'))).toEqual([
      ROOM,
      'Mine',
    ]);
  });
});
