import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { startPlay } from './play-process';

export { expect };

interface PlayedMap {
  /** The address that `roomcast play` printed. */
  address: string;
  /** The map's path. */
  file: string;
  /** Saves the map anew. */
  save(map: string | object): void;
}

interface Fixtures {
  /** Starts `roomcast play` on a map (its text, or JSON), with other files beside it. `given` names those to pass. */
  play(
    map: string | object,
    files?: Record<string, string | Uint8Array>,
    given?: string[],
  ): Promise<PlayedMap>;
  /** Uncaught errors, breaches of the security policy, and requests to other hosts. Any fails the test. */
  faults: string[];
}

export const test = base.extend<Fixtures>({
  // The site is under a sub-path, so open it with `page.goto('./')`.
  baseURL: process.env.ROOMCAST_SITE,

  faults: [
    async ({ context }, use) => {
      const faults: string[] = [];
      context.on('weberror', (event) => faults.push(event.error().stack ?? String(event.error())));
      context.on('console', (message) => {
        if (/Content Security Policy/i.test(message.text())) faults.push(message.text());
      });
      await context.route(
        (url) => url.protocol.startsWith('http') && url.hostname !== '127.0.0.1',
        (route) => {
          faults.push(`A request to another host: ${route.request().url()}`);
          return route.abort();
        },
      );
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  play: async ({}, use, testInfo) => {
    const stops: (() => Promise<void>)[] = [];
    await use(async (map, files = {}, given = ['room.json']) => {
      const folder = testInfo.outputPath(`room-${stops.length}`);
      const write = (name: string, content: string | Uint8Array) => {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), content);
      };
      const save = (map: string | object) =>
        write('room.json', typeof map === 'string' ? map : JSON.stringify(map));
      for (const [name, content] of Object.entries(files)) write(name, content);
      save(map);
      const file = join(folder, 'room.json');
      const { address, stop } = await startPlay(
        process.env.ROOMCAST_COMMAND!,
        ...given.map((name) => join(folder, name)),
      );
      stops.push(stop);
      return { address, file, save };
    });
    await Promise.all(stops.map((stop) => stop()));
  },
});
