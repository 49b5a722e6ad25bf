// `import { replayTests } from 'roomcast/vitest'`. It finds and reads files as the command does.
import { relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test } from 'vitest';
import { RoomcastError } from '../engine/library/contract';
import { explainFailure } from '../engine/replay/failure';
import { tryFile } from './files';
import { replaysIn } from './replays/find';
import { runFile } from './replays/run-file';
import { printable } from './terminal';

/**
 * Makes a test of each `.replay` file in a folder and those below it. The folder is a path from the
 * working directory, or a `file:` URL. If it is missing or holds no replays, one test fails.
 */
export function replayTests(folder: string | { readonly href: string }): void {
  const place = typeof folder === 'string' ? folder : folder.href;
  const root = place.startsWith('file:') ? fileURLToPath(place) : resolve(place);
  const { value: files, error } = tryFile(() => replaysIn(root));
  if (error) {
    test(`replays in ${printable(place)}`, () => {
      throw new RoomcastError(printable(`${root}: ${error.message}`));
    });
    return;
  }

  for (const file of files) {
    test(printable(relative(root, file).replaceAll(sep, '/')), async () => {
      const { text, result } = await runFile(file);
      if (!result.failure) return;
      const { line, message } = result.failure;
      const report = explainFailure(relative('.', file), text, result.failure).join('\n');
      throw new RoomcastError(report, [{ severity: 'error', message, line }]);
    });
  }
}
