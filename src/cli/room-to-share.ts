import { basename } from 'node:path';
import { embedFiles } from '../engine/share/embed-files';
import type { SharedRoom } from '../engine/share/page';
import { blaming } from './blaming';
import { describeProblems, hasErrors, openMapFile, withFileProblems } from './map-file';
import { readNamedFile } from './named-files';
import { decodePicture } from './pictures';
import type { Terminal } from './terminal';

/** A map with its pictures and sounds inside it. Null if it has errors. Its problems go to standard error. */
export async function readSharedRoom(
  file: string,
  terminal: Terminal,
  level?: number,
): Promise<SharedRoom | null> {
  const map = await withFileProblems(await openMapFile(file, { level }));
  const { doc, world } = map;
  if (!doc || !world || hasErrors(map)) return terminal.fail(describeProblems(map));
  terminal.warn(describeProblems(map));
  return blaming(file, terminal, async () => {
    const text = await embedFiles(map.text, doc, {
      read: (named) => readNamedFile(file, named),
      decode: decodePicture,
    });
    return { name: basename(file), text, world };
  });
}
