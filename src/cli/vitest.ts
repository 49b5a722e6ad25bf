// `import { mapTests, replayTests } from 'roomcast/vitest'`. It finds and reads files as the command does.
import { relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test } from 'vitest';
import { RoomcastError } from '../engine/library/contract';
import { explainFailure } from '../engine/replay/failure';
import { tryFile } from './files';
import { mapsIn, replaysIn } from './replays/find';
import { faultsOfMap } from './replays/map-test';
import { runFile } from './replays/run-file';
import { printable } from './terminal';

/** A path from the working directory, or a `file:` URL. */
export type Folder = string | { readonly href: string };

/** In milliseconds. Their work is bounded, and a slow machine must not fail them. */
const TIMEOUT = 600_000;

/**
 * Makes a test of each `.replay` file in a folder and those below it. If the folder is missing or
 * holds no replays, one test fails.
 */
export function replayTests(folder: Folder): void {
  testEach(folder, 'replays', replaysIn, async (file) => {
    const { text, result } = await runFile(file);
    if (!result.failure) return;
    const { line, message } = result.failure;
    const report = explainFailure(relative('.', file), text, result.failure).join('\n');
    throw new RoomcastError(report, [{ severity: 'error', message, line }]);
  });
}

/**
 * Makes a test of each map and game in a folder and those below it: it has no errors, it is solved if
 * it has an exit, and no trap is found. A game's rooms are tested with their game.
 */
export function mapTests(folder: Folder): void {
  testEach(folder, 'maps', mapsIn, async (file) => {
    const faults = await faultsOfMap(relative('.', file));
    if (faults.length > 0) throw new RoomcastError(faults.map(printable).join('\n'));
  });
}

function testEach(
  folder: Folder,
  what: string,
  find: (root: string) => string[],
  check: (file: string) => Promise<void>,
): void {
  const place = typeof folder === 'string' ? folder : folder.href;
  const root = place.startsWith('file:') ? fileURLToPath(place) : resolve(place);
  const { value: files = [], error } = tryFile(() => find(root));
  if (error) {
    test(`${what} in ${printable(place)}`, () => {
      throw new RoomcastError(printable(`${root}: ${error.message}`));
    });
  }
  for (const file of files) {
    test(printable(relative(root, file).replaceAll(sep, '/')), () => check(file), TIMEOUT);
  }
}
