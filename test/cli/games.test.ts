import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { TEMPLATES } from '../../src/engine/game/templates';
import { corridor, gameFiles, LENS, LENS_ROOMS } from '../support/games';
import { folderWith, PNG, roomcast } from './support';

const DOOR = { thing: { kind: 'door', needs: 'lens' } };
/** The lens lies behind the start, so the hall can be left without it. */
const ASIDE = corridor('l..E', { l: LENS }, { start: { at: [1, 0], heading: 90 } });
const FORGETFUL = {
  'hall.json': ASIDE,
  'stair.json': corridor('.E'),
  'tower.json': LENS_ROOMS['tower.json'],
};

const FORGETFUL_GAME = gameFiles(FORGETFUL);

async function run(files: Record<string, string | Buffer>, command: string, ...flags: string[]) {
  const path = folderWith(files);
  const result = await roomcast(command, path('game.json'), ...flags);
  return { ...result, path, said: (result.out + result.err).replaceAll(path('/'), '') };
}

describe('--level chooses a room', () => {
  test.each(['check', 'solve'])('%s works on that room alone', async (command) => {
    const { said } = await run(FORGETFUL_GAME, command, '--level', '2');
    expect(said).toMatch(/^stair.json: (ok, 2x1|solved)/);
  });

  test.each(['check', 'solve', 'link', 'view', 'import'])('%s knows how many', async (command) => {
    const { code, said } = await run(FORGETFUL_GAME, command, '--level', '4');
    expect([code, said]).toEqual([1, expect.stringContaining('this game has 3 rooms')]);
  });

  test('and the replay of its solution keeps to it', async () => {
    const path = folderWith(FORGETFUL_GAME);
    await roomcast('solve', path('.'), '--level=2', '--by-path', '-o', path('a.replay'));
    expect(readFileSync(path('a.replay'), 'utf8')).toContain('map "game.json"\nlevel 2');
    expect((await roomcast('replay', path('a.replay'))).code).toBe(0);
  });
});

describe('check', () => {
  test('passes a sound game, by its file or its folder', async () => {
    const { code, said, path } = await run(gameFiles(), 'check');
    expect([code, said]).toEqual([0, 'game.json: ok, a game of 2 rooms\n']);
    expect((await roomcast('check', path('.'))).code).toBe(0);
  });

  test.each([
    [
      'a misspelt field',
      gameFiles(LENS_ROOMS, { tittle: 'x' }),
      /^game.json:8:3: error: .*"title"/,
    ],
    [
      'a missing room',
      gameFiles(LENS_ROOMS, { rooms: ['hall.json', 'towr.json'] }),
      /^game.json:6:5: error: .*"towr.json"/,
    ],
    [
      'a room listed twice',
      gameFiles(LENS_ROOMS, { rooms: ['hall.json', './Hall.json'] }),
      /^game.json:6:5: error: .*twice/,
    ],
    [
      'a missing cover',
      gameFiles(LENS_ROOMS, { cover: 'a.png' }),
      /^game.json:8:12: error: .*a\.png/,
    ],
    [
      'a newer version',
      gameFiles(LENS_ROOMS, { version: 2 }),
      /^game.json:8:14: error: .*Update Roomcast/,
    ],
    [
      'a fault in a room',
      { ...gameFiles(), 'tower.json': '{ "grid": ["..."], "ambient": "x" }' },
      /^tower.json:1:31: error/,
    ],
    [
      'an exit to nowhere',
      gameFiles({
        'a.json': corridor('.E', { E: { thing: { kind: 'exit', to: 'b.jsn' } } }),
        'b.json': corridor('.E'),
      }),
      /^a.json:13:15: error: .*"b.json"/,
    ],
    [
      'an item that no room gives',
      gameFiles({ 'a.json': LENS_ROOMS['tower.json'] }),
      /^a.json:13:\d+: \w+: .*lens/,
    ],
  ])('locates %s in the file that has it', async (_, files, message) => {
    expect((await run(files, 'check')).said).toMatch(message);
  });

  test.each([
    { rooms: ['../hall.json'] },
    { rooms: ['/etc/hall.json'] },
    { cover: '../a.png' },
    { icon: 'https://example.org/a.png' },
    { textures: { mine: 'art/../../a.png' } },
    { pictures: { 'hall.json': '..\\a.png' } },
  ])("refuses a path that leaves the game's folder: %j", async (fields) => {
    const inside = Object.entries(gameFiles(LENS_ROOMS, fields)).map(([name, text]) => [
      `in/${name}`,
      text,
    ]);
    const path = folderWith({
      ...Object.fromEntries(inside),
      'a.png': PNG,
      'hall.json': '["..."]',
    });
    const { code, out, err } = await roomcast('check', path('in'));
    expect([code, out + err]).toEqual([1, expect.stringMatching(/game.json:\d+:\d+: error/)]);
  });

  test('refuses a room that is a link to a file outside', async () => {
    const path = folderWith({
      'in/game.json': gameFiles(LENS_ROOMS, { rooms: ['a.json'] })['game.json'],
      'b.json': '["..."]',
    });
    symlinkSync(path('b.json'), path('in/a.json'));
    const { code, out, err } = await roomcast('check', path('in'));
    expect([code, out + err]).toEqual([1, expect.stringMatching(/"a.json" cannot be used/)]);
  });

  test("lets rooms use the game's pictures and styles, and their own from their folder", async () => {
    const room = corridor(
      '.EW',
      { W: { wall: 'shared' } },
      { style: 'ours', textures: { own: 'own.png' }, floorMaterial: 'own' },
    );
    const fields = { textures: { shared: 'art/a.png' }, styles: { ours: { like: 'manor' } } };
    const files = {
      ...gameFiles({ 'rooms/a.json': room }, fields),
      'art/a.png': PNG,
      'rooms/own.png': PNG,
    };
    expect((await run(files, 'check')).said).toBe('game.json: ok, a game of 1 room\n');
  });

  test('warns of a room that no exit leads to', async () => {
    const rooms = {
      'a.json': corridor('.E', { E: { thing: { kind: 'exit', to: 'ending' } } }),
      'b.json': corridor('.E'),
    };
    expect((await run(gameFiles(rooms), 'check')).said).toMatch(
      /warning: No exit leads to "b.json"/,
    );
  });

  test('warns of a trap across rooms, at the exit that makes it', async () => {
    expect((await run(gameFiles(FORGETFUL), 'check')).said).toMatch(
      /^hall.json:\d+:\d+: warning: .* Room 3 needs the brass lens, and room 1 can be left without it/,
    );
  });
});

describe('solve', () => {
  test('fetches what a later room needs, in moves and in steps that both pass', async () => {
    for (const flags of [[], ['--steps']]) {
      const path = folderWith(gameFiles(FORGETFUL));
      expect(
        (await roomcast('solve', path('game.json'), '-o', path('a.replay'), ...flags)).code,
      ).toBe(0);
      const [result] = (await roomcast('replay', path('a.replay'), '--json')).json();
      expect(result).toMatchObject({ ok: true, finished: true });
      expect(readFileSync(path('a.replay'), 'utf8')).toMatch(/expect room tower.json/);
    }
  });

  test.each([
    [
      'keys stay behind',
      {
        'a.json': corridor('.kE', { k: { thing: { kind: 'key', color: 'red' } } }),
        'b.json': corridor('.D.E', { D: { thing: { kind: 'door', needs: 'red', axis: 'y' } } }),
      },
    ],
    [
      'a switch needs an item that comes too late',
      {
        'a.json': corridor('s.D.E', {
          s: { thing: { kind: 'switch', needs: 'lens', targets: 'gate' } },
          D: { thing: { kind: 'door', name: 'gate' } },
        }),
        'b.json': LENS_ROOMS['hall.json'],
      },
    ],
    [
      'the item comes too late',
      { 'a.json': LENS_ROOMS['tower.json'], 'b.json': LENS_ROOMS['hall.json'] },
    ],
    ['the item is out of reach', { ...LENS_ROOMS, 'hall.json': corridor('.E#l', { l: LENS }) }],
  ])('proves that there is no way when %s', async (_, rooms) => {
    const { code, json } = await run(gameFiles(rooms), 'solve', '--json');
    expect([code, json().verdict]).toEqual([1, 'unsolvable']);
  });

  test('never finds a way on an item that was used up', async () => {
    const eats = corridor('.D.E', { D: { thing: { ...DOOR.thing, consume: true, axis: 'y' } } });
    const rooms = {
      'hall.json': LENS_ROOMS['hall.json'],
      'eats.json': eats,
      'tower.json': LENS_ROOMS['tower.json'],
    };
    expect((await run(gameFiles(rooms), 'solve', '--json')).json().verdict).not.toBe('solved');
  });

  test('goes out to a side room and back for an item', async () => {
    const to = (to: string, more = {}) => ({ thing: { kind: 'exit', to, ...more } });
    const hub = corridor(
      'S..E',
      { S: to('side.json'), E: to('ending', { needs: 'lens' }) },
      { start: { at: [1, 0] } },
    );
    const rooms = { 'hub.json': hub, 'side.json': corridor('.lB', { l: LENS, B: to('hub') }) };
    expect((await run(gameFiles(rooms), 'solve')).said).toMatch(/solved.*through 3 rooms/);
  });

  test('gives a trap across rooms a replay that leads into it', async () => {
    const { code, json, path } = await run(gameFiles(FORGETFUL), 'solve', '--traps', '--json');
    const { traps, safe } = json();
    expect([code, safe, traps.length]).toEqual([1, false, 1]);
    const again = folderWith({
      ...gameFiles(FORGETFUL),
      'a.replay': traps[0].replay.replace(path('/'), ''),
    });
    expect((await roomcast('replay', again('a.replay'))).code).toBe(0);
    expect(
      (await roomcast('solve', again('game.json'), '--from', again('a.replay'), '--json')).json()
        .verdict,
    ).toBe('unsolvable');
  });

  test('proves a game safe when its item cannot be missed', async () => {
    const hall = { ...ASIDE, legend: { ...ASIDE.legend, ...LENS_ROOMS['tower.json'].legend } };
    expect(
      (
        await run(gameFiles({ ...FORGETFUL, 'hall.json': hall }), 'solve', '--traps', '--json')
      ).json(),
    ).toMatchObject({ verdict: 'solved', traps: [], safe: true });
  });

  test('finds no trap in a game with no exit, and has no warning for it', async () => {
    const files = gameFiles({ 'a.json': corridor('...'), 'b.json': corridor('...') });
    expect((await run(files, 'solve', '--traps', '--json')).json().traps).toEqual([]);
    expect((await run(files, 'check')).said).toBe('game.json: ok, a game of 2 rooms\n');
  });
});

describe('replay', () => {
  test.each([
    [
      'forward 3\nexpect not finished\nexpect room tower\nexpect has lens\nforward 5\nexpect finished',
      null,
    ],
    ['room tower.json\nexpect not has lens\nexpect not open exit', null],
    ['go to exit\nexpect finished', /Expected finished.*in tower.json/],
    ['expect room towr.json', /no room "towr.json".*"tower.json"/],
  ])('crosses rooms: %j', async (lines, failure) => {
    const path = folderWith({ ...gameFiles(), 'a.replay': `map game.json\n${lines}` });
    const { code, out, err } = await roomcast('replay', path('a.replay'));
    expect([code, out + err]).toEqual([failure ? 1 : 0, expect.stringMatching(failure ?? /ok/)]);
  });
});

describe('init', () => {
  test.each(Object.keys(TEMPLATES))(
    'writes the template %s, which has no problem and whose replays pass',
    async (name) => {
      const folder = folderWith({})('My Game');
      expect((await roomcast('init', folder, '--template', name)).code).toBe(0);
      expect(await roomcast('check', folder)).toMatchObject({
        code: 0,
        err: '',
        out: expect.not.stringContaining('warning'),
      });
      expect(await roomcast('replay', folder)).toMatchObject({
        code: 0,
        out: expect.stringContaining('ok'),
      });
    },
  );

  test('gives each game its own name, and replaces no file', async () => {
    const [first, second] = [folderWith({}), folderWith({ 'a/rooms/study.json': 'mine' })];
    for (const folder of [first('a'), second('b/a')]) await roomcast('init', folder);
    const names = [first('a'), second('b/a')].map(
      (folder) => JSON.parse(readFileSync(`${folder}/game.json`, 'utf8')).game,
    );
    expect(new Set(names).size).toBe(2);
    expect(await roomcast('init', second('a'))).toMatchObject({
      code: 2,
      err: expect.stringContaining('there already'),
    });
    expect(readdirSync(second('a'), { recursive: true })).toEqual(['rooms', 'rooms/study.json']);
  });
});

test('the example game has no problem, and its replay passes', async () => {
  expect((await roomcast('check', 'maps/the-night-watch')).out).toMatch(
    /^[^\n]*ok, a game of 3 rooms\n$/,
  );
  expect((await roomcast('replay', 'maps/the-night-watch')).code).toBe(0);
});

test('a room that is solved alone says which item comes from another room', async () => {
  const reasonFor = async (tower: unknown) => {
    const path = folderWith(gameFiles({ ...LENS_ROOMS, 'tower.json': tower }));
    const { code, out } = await roomcast('solve', path('tower.json'), '--json');
    expect(code).toBe(1);
    return JSON.parse(out).reason;
  };
  expect(await reasonFor(LENS_ROOMS['tower.json'])).toMatch(
    /^It needs "lens", which comes from another room\. Solve .*game\.json as a whole/,
  );
  expect(await reasonFor(corridor('.D.#E', { D: DOOR }))).toMatch(/, even with "lens", which/);
});

test.each(['game.zip', 'game.html'])('an exported %s is checked with no warning', async (name) => {
  const { 'game.json': text, ...files } = gameFiles();
  const page = `<!doctype html>
<script type="application/json" id="rooms">[{}]</script>
<script type="application/json" id="game">${JSON.stringify({ text, files })}</script>`;
  const content = name.endsWith('zip')
    ? Buffer.from(zipSync({ 'index.html': strToU8(page) }))
    : page;
  const path = folderWith({ [name]: content })(name);
  expect((await roomcast('check', path)).out).toBe(`${path}: ok, a game of 2 rooms\n`);
});

test('a game is found in Markdown, and its rooms beside it', async () => {
  const files = gameFiles();
  const { code } = await run(
    { ...files, 'game.json': `My game\n\n\`\`\`json\n${files['game.json']}\n\`\`\`\n` },
    'solve',
  );
  expect(code).toBe(0);
});

test('a link holds the whole game, and is checked and solved like its folder', async () => {
  const { out } = await run({ ...gameFiles(LENS_ROOMS, { cover: 'a.png' }), 'a.png': PNG }, 'link');
  const path = folderWith({ 'link.txt': out });
  expect((await roomcast('check', path('link.txt'))).out).toMatch(/ok, a game of 2 rooms/);
  expect((await roomcast('solve', path('link.txt'))).code).toBe(0);
});
