import { once } from 'node:events';
import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { request, type RequestOptions } from 'node:http';
import { createInterface } from 'node:readline';
import { buffer } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { FollowedRoom } from '../../src/cli/serve/followed-room';
import { readRoomFiles } from '../../src/cli/serve/room-files';
import { serveRoom } from '../../src/cli/serve/server';
import { folderWith, mapWithPictures, PNG, ROOM } from './support';

const SITE = { 'site/index.html': '<head></head>', 'site/assets/game.js': 'play()' };

async function serve(path: (name: string) => string) {
  const onWatchError = (error: unknown) => expect.unreachable(String(error));
  const files = await readRoomFiles({ map: path('room/map.json') });
  const room = await FollowedRoom.open(files, { onSave() {}, onWatchError });
  const server = await serveRoom(room, path('site'), 0);
  onTestFinished(async () => {
    server.close();
    await room.close();
  });

  // Unlike fetch, this sends the path and the Host header just as they are given.
  const open = async (target: string, options: RequestOptions = {}) =>
    (await once(request(server.address, { path: target, ...options }).end(), 'response'))[0];
  const get = async (target: string, options?: RequestOptions) => {
    const response = await open(target, options);
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  };
  const news: object[] = [];
  createInterface(await open('/room/events'))
    .on('line', (line) => line && news.push(JSON.parse(line.replace(/^data: /, ''))))
    .on('error', () => {});
  const hears = async (latest: object) => {
    await vi.waitFor(() => expect(news.at(-1)).toEqual({ name: 'map.json', ...latest }), 10_000);
    news.length = 0;
  };
  await hears({ text: files.map.text });
  return { address: server.address, get, hears };
}

describe('following', () => {
  test('hears every way of saving, sound or broken', async () => {
    const path = folderWith({ ...SITE, 'room/map.json': '[[0,' });
    const file = path('room/map.json');
    const { hears } = await serve(path);

    writeFileSync(file, ROOM);
    await hears({ text: ROOM });
    for (const text of ['[[0]]', '[[0, 1]]']) {
      writeFileSync(`${file}.tmp`, text);
      renameSync(`${file}.tmp`, file);
      await hears({ text });
    }
    rmSync(file);
    writeFileSync(file, '[[0, 2]]');
    await hears({ text: '[[0, 2]]' });
    rmSync(file);
    await hears({ error: 'There is no such file.' });
    writeFileSync(file, '[[\n');
    await hears({ text: '[[\n' });
  });

  test('hears a save made before the watch began', async () => {
    const file = folderWith({ 'map.json': ROOM })('map.json');
    const stale = await readRoomFiles({ map: file });
    writeFileSync(file, '[[0]]');
    const onSave = vi.fn();
    const room = await FollowedRoom.open(stale, { onSave, onWatchError() {} });
    onTestFinished(() => room.close());
    await vi.waitFor(() => expect(onSave.mock.lastCall?.[0].map.text).toBe('[[0]]'), 10_000);
  });

  test('follows a map that is a link', async () => {
    const path = folderWith({ ...SITE, 'elsewhere/real.json': ROOM });
    mkdirSync(path('room'));
    symlinkSync(path('elsewhere/real.json'), path('room/map.json'));
    const { hears } = await serve(path);
    writeFileSync(path('elsewhere/real.json'), '[[0]]');
    await hears({ text: '[[0]]' });
  });

  test('hears a newly named picture appear and change', async () => {
    const path = folderWith({ ...SITE, 'room/map.json': ROOM });
    const { hears, get } = await serve(path);
    const text = mapWithPictures('art/new.png');
    writeFileSync(path('room/map.json'), text);
    await hears({ text });

    mkdirSync(path('room/art'));
    for (const bytes of [PNG, Buffer.concat([PNG, PNG])]) {
      writeFileSync(path('room/art/new.png'), bytes);
      await hears({ text });
      expect((await get('/room/files/art/new.png')).body).toEqual(bytes);
    }
  });
});

describe('serving', () => {
  const files = {
    ...SITE,
    'room/map.json': mapWithPictures('./my art/wall é.png', 'link.png', 'text.png'),
    'room/my art/wall é.png': PNG,
    'room/text.png': 'a secret',
    'room/unnamed.png': PNG,
    'private.png': PNG,
  };
  const NAMED = '/room/files/my%20art/wall%20%C3%A9.png';

  test('gives the site, marked with the room, on loopback', async () => {
    const { address, get } = await serve(folderWith(files));
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(String((await get('/?quality=low')).body)).toBe(
      '<head><meta name="roomcast-room" content="room/"></head>',
    );
    const backwards = { headers: { range: 'bytes=4-1' } };
    expect(String((await get('/assets/game.js', backwards)).body)).toBe('play()');
  });

  test('gives the pictures of the last good version', async () => {
    const path = folderWith(files);
    const { get, hears } = await serve(path);
    const headers = { 'content-type': 'image/png', 'cache-control': 'no-store' };
    expect(await get(NAMED)).toMatchObject({ status: 200, body: PNG, headers });
    for (const [text, status] of [['{"grid": [', 200] as const, [ROOM, 404] as const]) {
      writeFileSync(path('room/map.json'), text);
      await hears({ text });
      expect((await get(NAMED)).status).toBe(status);
    }
  });

  test('gives no other file', async () => {
    const path = folderWith(files);
    symlinkSync(path('private.png'), path('room/link.png'));
    const { get } = await serve(path);
    const names = ['link.png', 'text.png', 'unnamed.png', 'map.json', '%00', ''];
    const escapes = ['../private.png', '..%2fprivate.png', '%2e%2e/private.png'];
    for (const name of [...names, ...escapes]) {
      expect((await get(`/room/files/${name}`)).status, name).toBe(404);
      if (name) expect((await get(`/${name}`)).status, name).toBe(404);
    }
    expect((await get('/%zz')).status).toBe(400);
  });

  test('answers only to its own name, and only reads', async () => {
    const { get } = await serve(folderWith(files));
    for (const target of ['/', '/assets/game.js', '/room/events', NAMED]) {
      for (const host of ['other.example', '127.0.0.1.other.example', 'localhost@other.example']) {
        expect((await get(target, { headers: { host } })).status).toBe(403);
      }
      expect((await get(target, { method: 'PUT' })).status).toBe(405);
      const head = await get(target, { method: 'HEAD', headers: { host: 'localhost:8000' } });
      expect([head.status, head.body.length]).toEqual([200, 0]);
    }
  });
});
