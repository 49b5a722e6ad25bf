import { basename } from 'node:path';
import type { ShareOptions } from '../engine/share/comments';
import { embedFiles, type FileAccess } from '../engine/share/embed-files';
import { shareGame, type SharedGame } from '../engine/share/game';
import type { SharedRoom } from '../engine/share/page';
import { blaming } from './blaming';
import { hasErrors, homeOf, isGameFile, openMapFile } from './map-file';
import { readNamedFile, type Home } from './named-files';
import { decodePicture } from './pictures';
import { describeProblems, withFileProblems } from './problems';
import type { Terminal } from './terminal';

export function fileAccess(home: Home): FileAccess {
  return { read: (named) => readNamedFile(home, named), decode: decodePicture };
}

/** A map or a game with its pictures and sounds inside it. Null if it has errors. Its problems go to standard error. */
export async function readShared(
  file: string,
  terminal: Terminal,
  options: ShareOptions & { readonly level?: number },
): Promise<SharedRoom | SharedGame | null> {
  const map = await withFileProblems(await openMapFile(file, { level: options.level }));
  if (hasErrors(map)) return terminal.fail(describeProblems(map));
  terminal.warn(describeProblems(map));
  const access = fileAccess(homeOf(map));
  return blaming<SharedRoom | SharedGame>(file, terminal, async () => {
    if (isGameFile(map)) return shareGame(map.text, access, options);
    return {
      name: basename(file),
      text: await embedFiles(map.text, map.doc!, access),
      world: map.world!,
    };
  });
}
