import * as fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runFile } from '../../src/cli/replays/run-file';
import { replaysIn } from '../../src/cli/replays/find';
import { watchReplays } from '../../src/cli/replays/watch';
import { loadMap } from '../../src/engine/index';
import { folderWith, roomcast } from './support';

function mapOf(row: string) {
  const legend = { D: { thing: { kind: 'door' } }, E: { thing: { kind: 'exit' } } };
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

test('--update tells of a lost finish, and keeps a typed checkpoint short', async () => {
  const path = folderWith({
    'room.json': mapOf('.D.#E.'),
    'a.replay': record('.D..E.'),
    'b.replay': 'map room.json\ncheckpoint x=3',
  });
  expect((await roomcast('replay', path('.'), '--update')).out).toContain('no longer reaches');
  expect(fs.readFileSync(path('b.replay'), 'utf8')).toBe('map room.json\ncheckpoint x=0');
  expect((await roomcast('replay', path('.'), '--update', '--map', 'x')).code).toBe(2);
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
    run: () => replaysIn(path('all')).map((file) => runFile(file)),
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
  await afterSaving('all/b.replay', 'map ../b.json', [true, false]);
  await afterSaving('b.json', '[[0]]', [true, true]);
  await afterSaving('all/a.replay', 'nonsense', [false, true]);
});
