import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const PROJECT = fileURLToPath(new URL('../../..', import.meta.url));

/** Not the root, so that an absolute address anywhere in the site fails. */
const SUB_PATH = '/some/where/';

/** Builds what ships into a temporary folder, laid out like the installed package. */
export function buildPrivately() {
  const folder = mkdtempSync(join(tmpdir(), 'roomcast-build-'));
  const dist = join(folder, 'dist');
  const remove = () => rmSync(folder, { recursive: true, force: true });
  copyFileSync(join(PROJECT, 'package.json'), join(folder, 'package.json'));
  symlinkSync(join(PROJECT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const vite = join(PROJECT, 'node_modules/vite/bin/vite.js');
  try {
    execFileSync(process.execPath, [vite, 'build', '--logLevel', 'warn'], {
      cwd: PROJECT,
      env: { ...process.env, ROOMCAST_DIST: dist },
      stdio: 'inherit',
    });
  } catch (error) {
    remove();
    throw error;
  }
  return { site: join(dist, 'site'), command: join(dist, 'cli/roomcast.js'), remove };
}

/** Serves a folder as any static host would, under a sub-path on a free loopback port. */
export async function serveFolder(folder: string) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    close: () => server.close().closeAllConnections(),
  };
}
