import { basename, resolve } from 'node:path';
import { watch } from 'chokidar';
import { watchFiles, type FileWatch } from '../serve/file-watch';
import { isFolder, isPassedOver, isReplayName } from './find';
import { filesBehind, type Run } from './run-file';

interface Watcher {
  run(): Promise<Run[]>;
  show(runs: Run[]): void;
  onError(error: unknown): void;
}

/** Runs now, and again whenever one of `paths`, a replay under them, or a replay's map is saved. */
export async function watchReplays(paths: readonly string[], watcher: Watcher): Promise<FileWatch> {
  const folders = paths.filter(isFolder).map((path) => resolve(path));
  let watched = '';
  let fileWatch: FileWatch | undefined;
  let queue = Promise.resolve();
  let waiting = false;

  async function rerun(): Promise<void> {
    waiting = false;
    const runs = await watcher.run();
    const used = [...paths, ...runs.flatMap(filesBehind)];
    const files = [...new Set(used.map((path) => resolve(path)))].filter((path) => !isFolder(path));
    if (files.join('\0') === watched) return watcher.show(runs);

    watched = files.join('\0');
    await fileWatch?.close();
    fileWatch = await watchFiles(files, [], schedule, watcher.onError);
    // A save may have come while nothing was watching.
    return rerun();
  }

  function schedule(): void {
    if (!waiting) queue = queue.then(rerun).catch(watcher.onError);
    waiting = true;
  }

  const folderWatch = watch(folders, {
    ignored: (path) => !folders.includes(resolve(path)) && isPassedOver(basename(path)),
    ignoreInitial: true,
  });
  folderWatch.on('error', watcher.onError).on('add', (path) => {
    if (isReplayName(path) && !watched.split('\0').includes(resolve(path))) schedule();
  });
  if (folders.length > 0) await new Promise<void>((ready) => folderWatch.once('ready', ready));
  schedule();
  await queue;
  return {
    async close() {
      await folderWatch.close();
      await queue;
      await fileWatch?.close();
    },
  };
}
