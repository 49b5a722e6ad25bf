import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith, ROOM, roomcast } from './support';

test.each(['check', 'view', 'replay', 'play'])('%s --help gives examples', async (command) => {
  const { code, out } = await roomcast(command, '--help');
  expect(code).toBe(0);
  expect(out).toContain(`Examples:\n  roomcast ${command} `);
});

test.each([
  '',
  'chek MAP',
  'check',
  'check MAP --jsno',
  'view MAP MAP',
  'view MAP --at 1',
  'view MAP --at 1,',
  'view MAP --at 1,1,0.5',
  'view MAP --heading east',
  'view MAP --heading 1e999',
  'view MAP --fov 0',
  'view MAP --fov 180',
  'view MAP --size 0x5',
  'view MAP --size 80',
  'view MAP --size 99999x99999',
  'play MAP --port 65536',
])('"%s" is a wrong call', async (line) => {
  const map = folderWith({ 'room.json': ROOM })('room.json');
  const args = line.split(' ').filter(Boolean);
  const { code, out, err } = await roomcast(...args.map((arg) => (arg === 'MAP' ? map : arg)));
  expect({ code, out }).toEqual({ code: 2, out: '' });
  expect(err).toMatch(/help/);
});

test.each(['check', 'view', 'replay', 'play'])('%s reports a missing file', async (command) => {
  const file = folderWith({})('gone.json');
  const { code, out, err } = await roomcast(command, file);
  expect(code).toBe(1);
  expect(out + err).toMatch(/^\S+gone\.json.*: There is no such file\.\n$/);
});

test.each([['check'], ['check', '--json'], ['view'], ['replay'], ['replay', '--json'], ['--x']])(
  '%s %s lets no control code through, from a file or its name',
  async (...words) => {
    const codes = '\x1b]0;title\x07\x9b2J\u202e';
    const file = folderWith({ [`a${codes}.json`]: `{ "grid": ["."], "${codes}": 1 }` });
    const args = words[0] === '--x' ? [`--x${codes}`] : [...words, file(`a${codes}.json`)];
    const { out, err } = await roomcast(...args);
    expect(out + err).toContain('title');
    expect((out + err).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  },
);

test.each(['play', 'edit', 'check', 'view', 'replay', 'solve', 'import', 'link', 'export'])(
  '%s has --level',
  async (command) => {
    expect((await roomcast(command, '--help')).out).toContain('--level <number>');
  },
);

test('the manual names the tarball in full, since not every shell expands a *', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(readFileSync('docs/commands.md', 'utf8')).toContain(`./roomcast-${version}.tgz`);
});
