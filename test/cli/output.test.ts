import { spawnSync } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith, PNG, roomcast } from './support';

const MAP = '{ "grid": ["..."], "things": [{ "kind": "exit", "at": [2, 0] }] }';
const FILES = {
  map: ['b.json', '{ "grid": [".."] }'],
  'map by another name': ['b.replay', '[[0, 0]]'],
  replay: ['walk.txt', 'map a.json\nforward 1\n'],
  page: ['b.html', '<script type="application/json" id="rooms">[]</script>\n'],
  'other JSON': ['package.json', '{ "name": "mine", "version": "1.0.0" }'],
  'other page': ['index.html', '<!doctype html><h1>Mine</h1>'],
  notes: ['notes.md', '# Notes\nDo not lose these.\nback 2\n'],
  'a guide that quotes a map': ['guide.md', `# Mine\n\`\`\`\n${MAP}\n\`\`\`\n`],
  'a list of words': ['words.json', '["#red", "#tan"]'],
  settings: ['a.ini', '[core]\nname = mine\n'],
  picture: ['b.png', PNG],
} as const;

test.each([
  ['solve', 'replay'],
  ['import', 'map'],
  ['generate', 'map'],
  ['export', 'page'],
])('%s -o replaces only a %s', async (command, kind) => {
  for (const [what, [name, content]] of Object.entries(FILES)) {
    const path = folderWith({ 'a.json': MAP, [name]: content });
    const given = command === 'generate' ? '--size=8x8' : path('a.json');
    const { code, err } = await roomcast(command, given, '-o', path(name));
    expect(err.includes(`cannot be read as a Roomcast ${kind}`), what).toBe(!what.startsWith(kind));
    if (what.startsWith(kind)) continue;
    expect([code, readFileSync(path(name))]).toEqual([2, Buffer.from(content)]);
  }
});

test('-o fills an empty file, and writes through a link to a file not yet there', async () => {
  const path = folderWith({ 'a.json': MAP, 'empty.json': '' });
  symlinkSync('new.json', path('link.json'));
  for (const name of ['empty.json', 'link.json']) {
    await roomcast('import', path('a.json'), '-o', path(name));
    expect(readFileSync(path(name), 'utf8')).toBe(MAP);
  }
  expect(lstatSync(path('link.json')).isSymbolicLink()).toBe(true);
});

/** Runs a line of shell, where `roomcast` is the command from source. `cache` is a folder for tsx, whose files `ulimit` may cut short. */
function shell(cache: string, line: string, ...args: string[]) {
  const command = `roomcast() { "$0" --import tsx src/cli/main.ts "$@"; }; ${line}`;
  const env = { ...process.env, TMPDIR: cache };
  return spawnSync('sh', ['-c', command, process.execPath, ...args], { encoding: 'utf8', env });
}

test.runIf(existsSync('/dev/full'))(
  'a write that fails gets a message, and leaves no file',
  { tags: 'proof' },
  () => {
    const path = folderWith({ 'a.json': `${MAP} // ${'long '.repeat(2000)}` });
    const run = shell.bind(null, folderWith({})('.'));
    const toFull = run('roomcast import "$1" > /dev/full', path('a.json'));
    expect(toFull.stderr).toBe('error: The output cannot be written: no space left on device.\n');
    expect(toFull.status).toBe(1);

    const toFile = run('ulimit -f 2; roomcast import "$1" -o "$2"', path('a.json'), path('b.json'));
    expect([toFile.status, toFile.stderr]).toEqual([
      1,
      expect.stringContaining('cannot be written'),
    ]);
    expect(readdirSync(path('.'))).toEqual(['a.json']);

    const cutShort = run('ulimit -f 2; roomcast import "$1" > "$2"', path('a.json'), path('c'));
    expect([cutShort.status, cutShort.stderr]).toEqual([1, expect.stringContaining('The output')]);
  },
);
