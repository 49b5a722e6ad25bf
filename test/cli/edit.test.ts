import { once } from 'node:events';
import * as fs from 'node:fs';
import { request } from 'node:http';
import { text as textOf } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { prepareFile } from '../../src/cli/commands/edit';
import { EditedFile, Editing } from '../../src/cli/serve/editing';
import { FollowedRoom } from '../../src/cli/serve/followed-room';
import { readRoomFiles } from '../../src/cli/serve/room-files';
import { serveRoom } from '../../src/cli/serve/server';
import { Terminal } from '../../src/cli/terminal';
import { loadMap } from '../../src/engine/map/load';
import { folderWith, ROOM } from './support';

const CSV = '1,1,1\n1,0,1\n1,1,1\n';
const read = (file: string) => fs.readFileSync(file, 'utf8');

async function prepare(file: string, level?: number) {
  let said = '';
  const output = { write: (text: string) => (said += text) };
  const prepared = await prepareFile(file, new Terminal(output, output, {}), level);
  return { path: prepared?.path, said };
}

async function serve(file: string) {
  const site = folderWith({ 'index.html': '<head></head>' })('.');
  const observer = { onSave() {}, onWatchError() {} };
  const room = await FollowedRoom.open(await readRoomFiles({ map: file }), observer);
  const server = await serveRoom(room, site, 0, new Editing(new EditedFile(file)));
  onTestFinished(() => (server.close(), room.close()));
  const page = await (await fetch(server.address)).text();
  const secret = /roomcast-edit" content="\S+ \S+ ([^"]+)"/.exec(page)![1];
  const own = { 'Roomcast-Secret': secret, Origin: new URL(server.address).origin };
  const send = async (method: string, headers = {}, body?: string, path = '/room/text') => {
    const call = request(server.address, { method, path, headers: { ...own, ...headers } });
    const [response] = await once(call.end(body), 'response');
    return { status: response.statusCode, body: await textOf(response) };
  };
  const { version } = JSON.parse((await send('GET')).body);
  const put = (text: string, headers = {}, path?: string) =>
    send('PUT', { 'If-Match': version, ...headers }, text, path);
  return { page, send, put };
}

describe('the file to edit', () => {
  test.each([{}, { 'my.json': '' }] as Record<string, string>[])(
    'is begun from %j',
    async (files) => {
      const file = folderWith(files)('my.json');
      expect((await prepare(file)).path).toBe(file);
      expect(loadMap(read(file)).problems).toEqual([]);
    },
  );

  test.each([
    '{"grid": [',
    'x{\n"grid": [[1,1,1],[1,0,1],[1,1,1]]\n}',
    '/ My room\n{"grid": ["###", "#.#", "###"]}',
    'q[[1,1,1],\n[1,0,1],\n[1,1,1]]',
    '{"gird": [[1,1,1],[1,0,1],[1,1,1]]}',
  ])('is opened as it is, even as %j', async (text) => {
    const path = folderWith({ 'my.json': text });
    expect([(await prepare(path('my.json'))).path, read(path('my.json'))]).toEqual([
      path('my.json'),
      text,
    ]);
    expect(fs.readdirSync(path('.'))).toEqual(['my.json']);
  });

  test.each([
    ['a.csv', CSV],
    ['a.json', '{"tiles": [[1,1,1],[1,0,1],[1,1,1]]}'],
  ])('is a new one beside %s', async (name, text) => {
    const path = folderWith({ 'a.json': ROOM, [name]: text });
    fs.symlinkSync(path('nowhere'), path('a-2.json'));
    const before = read(path('a.json'));
    expect((await prepare(path(name))).path).toBe(path('a-3.json'));
    expect([read(path(name)), read(path('a.json'))]).toEqual([text, before]);
    expect(loadMap(read(path('a-3.json'))).world?.width).toBe(3);
  });

  test('holds the level that was asked for', async () => {
    const path = folderWith({ 'all.json': '[{"grid": [".."]}, {"grid": ["..."]}]' });
    const { path: file } = await prepare(path('all.json'), 2);
    expect(loadMap(read(file!)).world?.width).toBe(3);
  });

  test('is refused, with the reason, if it is not UTF-8 or has no folder', async () => {
    const path = folderWith({ 'a.json': Buffer.from('// caf\xe9\n[[0]]', 'latin1') });
    expect(await prepare(path('a.json'))).toEqual({ said: expect.stringContaining('not UTF-8') });
    expect(await prepare(path('no/a.json'))).toEqual({
      said: expect.stringContaining('be created'),
    });
  });
});

describe('saving', () => {
  test('writes the very bytes through a link, and keeps the mode', async () => {
    const text = '\ufeff[[0],\r\n[0]]\r\n';
    const path = folderWith({ 'real/a.json': text });
    fs.chmodSync(path('real/a.json'), 0o640);
    fs.symlinkSync(path('real/a.json'), path('link.json'));
    const { send, put } = await serve(path('link.json'));
    expect(JSON.parse((await send('GET')).body).text).toBe(text);
    expect((await put(text.replace('0', '1'))).status).toBe(200);
    expect(read(path('real/a.json'))).toBe(text.replace('0', '1'));
    expect(fs.statSync(path('real/a.json')).mode & 0o777).toBe(0o640);
    expect(fs.readdirSync(path('real'))).toEqual(['a.json']);
  });

  test("never writes over an outside edit, or another tool's map", async () => {
    const file = folderWith({ 'a.json': ROOM })('a.json');
    const { put } = await serve(file);
    fs.writeFileSync(file, '[[0, 0]]');
    const { status, body } = await put('[[0]]');
    expect([status, JSON.parse(body).text, read(file)]).toEqual([412, '[[0, 0]]', '[[0, 0]]']);
    fs.writeFileSync(file, CSV);
    expect([(await put('[[0]]')).status, read(file)]).toEqual([412, CSV]);
  });

  test.each(['little', 'big'])('keeps every character of %s-endian UTF-16', async (order) => {
    const text = '\ufeff// Caf\xe9 \u{1f332}\r\n[[0]]';
    const bytes = Buffer.from(text, 'utf16le');
    const file = folderWith({ 'a.json': order === 'big' ? bytes.swap16() : bytes })('a.json');
    expect([(await prepare(file)).path, fs.readFileSync(file)]).toEqual([file, bytes]);
    const { send, put } = await serve(file);
    expect(JSON.parse((await send('GET')).body).text).toBe(text);
    await put(text.replace('0', '0, 0'));
    expect(read(file)).toBe(text.replace('0', '0, 0'));
  });

  test('never writes over bytes that it cannot read', async () => {
    const file = folderWith({ 'a.json': ROOM })('a.json');
    const { put } = await serve(file);
    const bytes = Buffer.from('// caf\xe9\n[[0]]', 'latin1');
    fs.writeFileSync(file, bytes);
    expect([(await put('[[0]]')).status, fs.readFileSync(file)]).toEqual([422, bytes]);
  });

  test.each([
    [{ 'Roomcast-Secret': 'guess' }, undefined, 403],
    [{ Origin: 'null' }, undefined, 403],
    [{ Host: 'other.invalid', Origin: 'http://other.invalid' }, undefined, 403],
    [{ 'If-Match': '*' }, undefined, 412],
    [{ 'Content-Length': 33 * 1024 * 1024 }, undefined, 413],
    [{}, '/room/files/a.json', 405],
  ])('refuses %j at %s', async (headers, target, status) => {
    const file = folderWith({ 'a.json': ROOM })('a.json');
    const { put } = await serve(file);
    expect([(await put('[[0]]', headers, target)).status, read(file)]).toEqual([status, ROOM]);
  });

  test('puts a file name in the page as text', async () => {
    const name = `"><b>$'.json`;
    const { page } = await serve(folderWith({ [name]: ROOM })(name));
    expect(page).toContain(`content="${encodeURIComponent(name)} `);
    expect(page).not.toContain('<b>');
  });
});
