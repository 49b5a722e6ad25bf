import { basename } from 'node:path';
import { embedPictures } from '../engine/share/embed-pictures';
import type { SharedRoom } from '../engine/share/page';
import { blaming } from './blaming';
import { describeProblems, hasErrors, openMapFile, withPictureProblems } from './map-file';
import { readPicture } from './pictures';
import type { Terminal } from './terminal';

/** A map with its pictures inside it. Null if it has errors. Its problems go to standard error. */
export async function readSharedRoom(
  file: string,
  terminal: Terminal,
  level?: number,
): Promise<SharedRoom | null> {
  const map = withPictureProblems(await openMapFile(file, { level }));
  const { doc, world } = map;
  if (!doc || !world || hasErrors(map)) return terminal.fail(describeProblems(map));
  terminal.warn(describeProblems(map));
  return blaming(file, terminal, async () => {
    const text = await embedPictures(map.text, doc, (path) => readPicture(file, path));
    return { name: basename(file), text, world };
  });
}
