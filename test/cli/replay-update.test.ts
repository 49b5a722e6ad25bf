import * as fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runFile } from '../../src/cli/replays/run-file';
import { replaysIn } from '../../src/cli/replays/find';
import { watchReplays } from '../../src/cli/replays/watch';
import { loadMap } from '../../src/engine/index';
import { folderWith, roomcast } from './support';

function mapOf(row: string) {
  const legend = {
    k: { thing: { kind: 'key', color: 'red' } },
    g: { thing: { kind: 'gem' } },
    S: { thing: { kind: 'secret' } },
    D: { thing: { kind: 'door' } },
    E: { thing: { kind: 'exit' } },
  };
  return JSON.stringify({ grid: [row], legend, start: { at: [0, 0], heading: 90 } });
}

function record(row: string) {
  const game = loadMap(mapOf(row)).start();
  game.run('use\nwait 400\nforward 9');
  return game.recording().replace(/^\|.*/m, 'map room.json');
}

/** As an editor on Windows might leave it, with notes added. */
function annotate(text: string) {
  const noted = text.replace(/^(checkpoint|fingerprint).*/gm, '\t$&  # café');
  return `\ufeff# Notes\n\n${noted.replaceAll('\n', '\r\n')}EXPECT  z 0`;
}

test.each(['.D..#.', '..D...', '......', '.D.D..'])(
  '--update gives what a new recording on %s would, and keeps all else',
  async (row) => {
    const path = folderWith({ 'room.json': mapOf(row), 'a.replay': annotate(record('.D....')) });
    fs.chmodSync(path('a.replay'), 0o664);
    fs.symlinkSync(path('a.replay'), path('link'));
    expect((await roomcast('replay', path('a.replay'))).out).toContain('The map changed');
    expect(await roomcast('replay', path('link'), '--update')).toMatchObject({ code: 0 });
    expect(fs.readFileSync(path('a.replay'), 'utf8')).toBe(annotate(record(row)));
    expect(fs.statSync(path('a.replay')).mode & 0o777).toBe(0o664);
    expect(fs.readdirSync(path('.'))).toEqual(['a.replay', 'link', 'room.json']);
    expect((await roomcast('replay', path('link'), '--update')).out).not.toContain('updated');
  },
);

test.each([
  [Buffer.from(`${record('.D..E.')}expect finished\n`), 'Expected finished'],
  [Buffer.from(`${record('.D..E.')}# café\n`, 'latin1'), 'not UTF-8'],
  [Buffer.from(`${record('.D..E.')}foward 1\n`), 'Unknown word'],
])('--update leaves a file alone when it must: %#', async (bytes, reason) => {
  const file = folderWith({ 'room.json': mapOf('.D.#E.'), 'a.replay': bytes })('a.replay');
  const { code, out } = await roomcast('replay', file, '--update');
  expect([code, fs.readFileSync(file)]).toEqual([1, bytes]);
  expect(out).toContain(reason);
});

test('--update keeps a typed checkpoint short', async () => {
  const path = folderWith({
    'room.json': mapOf('.D.#E.'),
    'b.replay': 'map room.json\ncheckpoint x=3',
  });
  expect((await roomcast('replay', path('.'), '--update')).code).toBe(0);
  expect(fs.readFileSync(path('b.replay'), 'utf8')).toBe('map room.json\ncheckpoint x=0');
  expect((await roomcast('replay', path('.'), '--update', '--map', 'x')).code).toBe(2);
  expect((await roomcast('replay', path('.'), '--force')).code).toBe(2);
});

test.each([
  ['.D..E.', '.D.#E.', 'no longer reaches the exit'],
  ['.Dk.E.', '.D..Ek', 'keys=none, where it had keys=red'],
  ['.D..Ek', '.Dk.E.', 'keys=red, where it had keys=none'],
  ['.Dg.E.', '.D..Eg', 'gems=0, where it had gems=1'],
  ['.D.gEg', '.DEg.g', 'no longer finds gem@3,0,0'],
  ['.S..E.', '....ES', 'secrets found is 0, where it was 1'],
  ['....E.', '.S..E.', 'secrets found is 1, where it was 0'],
])('--update from %s to %s needs --force', async (before, after, reason) => {
  const file = folderWith({ 'room.json': mapOf(after), 'a.replay': record(before) })('a.replay');
  const refused = await roomcast('replay', file, '--update');
  expect([refused.code, fs.readFileSync(file, 'utf8')]).toEqual([1, record(before)]);
  expect(refused.out).toContain(reason);
  expect(refused.out).toContain('--force');
  const forced = await roomcast('replay', file, '--update', '--force');
  expect([forced.code, (await roomcast('replay', file)).code]).toEqual([0, 0]);
  expect(forced.out).toContain(reason);
});

test('--update lets things move, if the walk still finds them', async () => {
  const files = { 'room.json': mapOf('..SgkE'), 'a.replay': record('.Skg.E') };
  const file = folderWith(files)('a.replay');
  expect((await roomcast('replay', file, '--update')).code).toBe(0);
  expect(fs.readFileSync(file, 'utf8')).toBe(record('..SgkE'));
});

test.each([
  ['door@1,0,0.gapp=1', ['--force'], 'Did you mean "gap"?'],
  ['dooor@1,0,0.gap=1', ['--force'], 'Did you mean "door"?'],
  ['door@1,0.gap=1', ['--force'], 'is not a field'],
  ['door@2,0,0.gap=1', [], 'The map has no door@2,0,0.gap'],
  ['keys=blue', [], 'where it had keys=blue'],
])('--update does not drop or mend the field %s', async (field, flags, reason) => {
  const text = `map room.json\ncheckpoint ${field}`;
  const file = folderWith({ 'room.json': mapOf('.D.'), 'a.replay': text })('a.replay');
  const { code, out } = await roomcast('replay', file, '--update', ...flags);
  expect([code, fs.readFileSync(file, 'utf8')]).toEqual([1, text]);
  expect(out).toContain(reason);
});

test.each([
  ['little', (text: string) => Buffer.from(annotate(text), 'utf16le')],
  ['big', (text: string) => Buffer.from(annotate(text), 'utf16le').swap16()],
])('a replay in %s-endian UTF-16 runs, and is updated in it', async (_, encode) => {
  const files = { 'room.json': mapOf('..D...'), 'a.replay': encode(record('.D....')) };
  const file = folderWith(files)('a.replay');
  expect((await roomcast('replay', file, '--update')).code).toBe(0);
  expect((await roomcast('replay', file)).code).toBe(0);
  expect(fs.readFileSync(file).equals(encode(record('..D...')))).toBe(true);
});

test.each([[[]], [['--update']]])('a replay with only settings fails: %j', async (flags) => {
  const path = folderWith({ 'room.json': '[[0]]', 'a.replay': 'map room.json\n# forward 2\n' });
  const { code, out } = await roomcast('replay', path('a.replay'), ...flags);
  expect([code, out]).toEqual([1, expect.stringContaining('no moves and no checks')]);
});

test('a replay names its level, and --level overrides it', async () => {
  const path = folderWith({
    'two.json': `[${mapOf('..')}, ${mapOf('.E')}]`,
    'a.replay': 'map two.json\nlevel 2\nforward 1\nexpect finished',
    'late.replay': 'map two.json\nhold 1\nlevel 2',
  });
  expect((await roomcast('replay', path('a.replay'))).code).toBe(0);
  expect((await roomcast('replay', path('a.replay'), '--level', '1')).code).toBe(1);
  expect((await roomcast('replay', path('late.replay'))).out).toContain('before all moves');
});

test('linked folders are followed once each, and a broken link fails', async () => {
  const path = folderWith({
    'all/own/a.replay': '| [[0]]\nwait 1',
    'other/room.json': '[[0]]',
    'other/walks/b.replay': 'map ../room.json\nwait 1',
  });
  const links = { linked: 'other/walks', again: 'all/own', loop: 'all', broken: 'gone' };
  for (const [name, to] of Object.entries(links)) fs.symlinkSync(path(to), path(`all/${name}`));
  expect((await roomcast('replay', path('all'), '--json')).json()).toMatchObject([
    { file: path('all/broken'), ok: false },
    { file: path('all/linked/b.replay'), ok: true },
    { file: path('all/own/a.replay'), ok: true },
  ]);
});

test('a folder stands for its replays, and JSON has only the documented fields', async () => {
  const path = folderWith({
    'all/b/c.REPLAY': '| [[0]]\nexpect finished',
    'all/a.replay': '| [[0], [0, 0]]',
    'all/node_modules/x.replay': '',
    'none/notes.txt': '',
  });
  const results = (await roomcast('replay', path('all'), path('none'), '--json')).json();
  expect(results.map(({ file }) => file)).toEqual(
    ['all/a.replay', 'all/b/c.REPLAY', 'none'].map(path),
  );
  for (const result of results) {
    expect(Object.keys(result).join()).toBe('file,ok,ticks,finished,at,z,heading,has,failure');
    expect(Object.keys(result.failure).join()).toBe('line,tick,message');
  }
});

test('watching follows maps, replays and new files', async () => {
  const path = folderWith({
    'maps/a.json': '[[0]]',
    'all/a.replay': 'map ../maps/a.json\nforward 1\nexpect at 1 0',
  });
  let verdicts: unknown;
  const watch = await watchReplays([path('all')], {
    run: () => Promise.all(replaysIn(path('all')).map((file) => runFile(file))),
    show: (runs) => (verdicts = runs.map(({ result }) => result.ok)),
    onError: (error) => (verdicts = error),
  });
  onTestFinished(() => watch.close());
  const afterSaving = async (name: string, text: string, expected: boolean[]) => {
    fs.writeFileSync(path('draft'), text);
    fs.renameSync(path('draft'), path(name));
    await vi.waitFor(() => expect(verdicts).toEqual(expected), 10_000);
  };
  expect(verdicts).toEqual([false]);
  await afterSaving('maps/a.json', '[[0, 0]]', [true]);
  await afterSaving('all/b.replay', 'map ../b.json\nwait 1', [true, false]);
  await afterSaving('b.json', '[[0]]', [true, true]);
  await afterSaving('all/a.replay', 'nonsense', [false, true]);
});
