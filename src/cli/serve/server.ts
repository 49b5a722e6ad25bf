import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { formatOf } from '../../engine/map/file-formats';
import { Editing } from './editing';
import type { FollowedRoom } from './followed-room';

const LOOPBACK = '127.0.0.1';
/** Any port is taken, so that a forwarded one works. A rebound DNS name still fails. */
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

/** Tells the page to follow a room, and where. */
const ROOM_TAG = '<meta name="roomcast-room" content="room/">';
const FILES_PATH = '/room/files/';

const HEADERS = new Map([
  ['Cache-Control', 'no-store'],
  ['X-Content-Type-Options', 'nosniff'],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
]);

export interface RoomServer {
  readonly address: string;
  close(): void;
}

/** Serves the built site, one map and that map's pictures and sounds, to this machine alone. */
export async function serveRoom(
  room: FollowedRoom,
  siteFolder: string,
  port: number,
  editing?: Editing,
): Promise<RoomServer> {
  const page = readFileSync(join(siteFolder, 'index.html'), 'utf8').replace(
    '</head>',
    () => `${ROOM_TAG}${editing?.tag ?? ''}</head>`,
  );
  const serveSiteFile = sirv(siteFolder, { dev: true, extensions: [] });

  const server = createServer((request, response) => {
    for (const [name, value] of HEADERS) response.setHeader(name, value);
    if (!OWN_HOST.test(request.headers.host ?? '')) return response.writeHead(403).end();
    if (editing) {
      // Another site could frame the editor, and lure clicks that write the file.
      response.setHeader('X-Frame-Options', 'SAMEORIGIN');
      if (request.url === Editing.PATH) return void editing.answer(request, response);
    }
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return response.setHeader('Allow', 'GET, HEAD').writeHead(405).end();
    }
    const path = pathOf(request);
    if (path === null) return response.writeHead(400).end();
    if (path === '/' || path === '/index.html') {
      return response.setHeader('Content-Type', 'text/html; charset=utf-8').end(page);
    }
    if (path === '/room/events') return streamRoom(room, request, response);
    if (path.startsWith(FILES_PATH)) {
      const file = room.file(path.slice(FILES_PATH.length));
      if (typeof file === 'string') {
        return response.writeHead(404, { 'Content-Type': 'text/plain' }).end(file);
      }
      return response.setHeader('Content-Type', formatOf(file)!.type).end(file);
    }
    // The page needs no ranges, and sirv throws on one that runs backwards.
    delete request.headers.range;
    serveSiteFile(request, response);
  });

  await once(server.listen(port, LOOPBACK), 'listening');
  return {
    address: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}

function pathOf(request: IncomingMessage): string | null {
  try {
    return decodeURIComponent((request.url ?? '').split('?')[0]);
  } catch {
    return null;
  }
}

function streamRoom(room: FollowedRoom, request: IncomingMessage, response: ServerResponse): void {
  response.writeHead(200, { 'Content-Type': 'text/event-stream' });
  if (request.method === 'HEAD') return void response.end();
  const leave = room.subscribe((news) => response.write(`data: ${JSON.stringify(news)}\n\n`));
  response.on('close', leave);
}
