import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, posix, resolve } from 'node:path';
import { UnusableFile } from '../../engine/map/file-contents';
import { filesOf, isEmbedded, type NamedFile } from '../../engine/map/named-files';
import { hasErrors, homeOf, isGameFile, partsOf } from '../map-file';
import { readNamedFile, type Home } from '../named-files';
import { filesNamedBy } from '../problems';
import { watchFiles, type FileWatch } from './file-watch';
import { isCurrent, readRoomFiles, type RoomFiles } from './room-files';

/** What the page is told: the map's present text, sound or not, or why there is none. */
type RoomNews =
  | { name: string; text: string; replay?: { name: string; text: string } }
  | { name: string; error: string };

interface RoomObserver {
  onSave(files: RoomFiles): void | Promise<void>;
  onWatchError(error: unknown): void;
}

/** A map, the files that it names and perhaps a replay, kept up with the disk. */
export class FollowedRoom {
  private readonly listeners = new Set<(news: RoomNews) => void>();
  /** The files under watch, joined. */
  private watched = '';
  /** Those of the last version that loaded, which the page goes on showing. */
  private named = { home: { file: '' } as Home, files: new Map<string, NamedFile>() };
  private watch: FileWatch | undefined;
  /** Reloads run one after another. */
  private work = Promise.resolve();
  private closed = false;

  private constructor(
    private files: RoomFiles,
    private readonly observer: RoomObserver,
  ) {}

  static async open(files: RoomFiles, observer: RoomObserver): Promise<FollowedRoom> {
    const room = new FollowedRoom(files, observer);
    await room.adopt(files);
    // A large map loads slowly enough to be saved again before the watch begins.
    if (!isCurrent(files)) room.noticeChange();
    return room;
  }

  /** Tells a listener how things stand, now and after each save. Returns the way to stop. */
  subscribe(listener: (news: RoomNews) => void): () => void {
    this.listeners.add(listener);
    listener(this.news());
    return () => this.listeners.delete(listener);
  }

  /** The picture or sound at a path, or why it cannot be had. One that the map does not name gets no reason. */
  file(path: string): Uint8Array | string {
    const file = this.named.files.get(posix.normalize(path));
    try {
      return file ? readNamedFile(this.named.home, file) : '';
    } catch (error) {
      if (error instanceof UnusableFile) return error.message;
      throw error;
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.work;
    await this.watch?.close();
  }

  private news(): RoomNews {
    const { map, replay } = this.files;
    for (const { file, unreadable } of replay ? [replay, map] : [map]) {
      if (unreadable) return { name: basename(file), error: unreadable };
    }
    if (map.refusal) return { name: basename(map.file), error: map.refusal };
    const news = { name: basename(map.file), text: map.text };
    return replay ? { ...news, replay: { name: basename(replay.file), text: replay.text } } : news;
  }

  private readonly noticeChange = (): void => {
    this.work = this.work.then(() => this.reload());
  };

  private async reload(): Promise<void> {
    if (this.closed) return;
    await this.adopt(await readRoomFiles(this.files.paths));
    for (const listener of this.listeners) listener(this.news());
    await this.observer.onSave(this.files);
  }

  private async adopt(files: RoomFiles): Promise<void> {
    const { map, replay } = (this.files = files);
    // One faulty room must not take the pictures from a game's others.
    if (!hasErrors(map) || (isGameFile(map) && map.game)) {
      const all = partsOf(map).flatMap((part) =>
        part.doc ? filesOf(part.doc) : filesNamedBy(part),
      );
      const beside = all.filter(({ source }) => !isEmbedded(source));
      const files = new Map(beside.map((file) => [posix.normalize(file.source), file]));
      this.named = { home: homeOf(map), files };
    }
    const roots = [
      ...new Set([homeOf(map).file, map.file]),
      ...(replay ? [replay.file] : []),
    ].flatMap(namesOf);
    const folder = realPath(dirname(this.named.home.file));
    const rooms = isGameFile(map) ? (map.game?.rooms ?? []) : [];
    const named = [...rooms, ...this.named.files.keys()].map((path) => join(folder, path));
    const watched = [...roots, ...named].join('\0');
    if (watched === this.watched) return;
    this.watched = watched;

    // The old watch stays until the new one is ready, so that no save falls between them.
    const old = this.watch;
    this.watch = await watchFiles(roots, named, this.noticeChange, this.observer.onWatchError);
    await old?.close();
  }
}

/** A file under its given name and, should that be a link, under its real one. */
function namesOf(file: string): string[] {
  return [join(realPath(dirname(file)), basename(file)), realPath(file)];
}

/** A replay may name a map that is not there yet. */
function realPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(path);
}
