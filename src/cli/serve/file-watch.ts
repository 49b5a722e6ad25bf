import { dirname } from 'node:path';
import { watch } from 'chokidar';
import { isWithin } from '../named-files';

/** One save is often several writes, or a delete and a create. They count as one change. */
const SETTLE_MS = 80;

export interface FileWatch {
  close(): Promise<void>;
}

/**
 * Reports changes to some files, whether or not they exist yet. It watches their folders, since an
 * editor that saves by renaming puts a new file in the old one's place.
 */
export async function watchFiles(
  roots: readonly string[],
  others: readonly string[],
  onChange: () => void,
  onError: (error: unknown) => void,
): Promise<FileWatch> {
  const files = [...roots, ...others];
  let timer: NodeJS.Timeout | undefined;
  const watcher = watch([...new Set(roots.map((file) => dirname(file)))], {
    ignored: (path) => !files.some((file) => isWithin(path, file)),
    ignoreInitial: true,
    atomic: false,
  });
  watcher.on('error', onError).on('all', () => {
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MS);
  });
  await new Promise<void>((ready) => watcher.once('ready', ready));
  return { close: () => watcher.close() };
}
