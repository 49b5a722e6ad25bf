import { realpathSync } from 'node:fs';
import { basename, dirname, join, posix } from 'node:path';
import { FileError } from '../files';
import { isCurrent, readMapFile, type MapFile } from '../map-file';
import { pictureFiles, readPicture } from '../pictures';
import { watchFiles, type FileWatch } from './file-watch';

/** What the page is told: the map's present text, sound or not, or why there is none. */
export type RoomNews = { name: string; text: string } | { name: string; error: string };

export interface RoomObserver {
  onSave(map: MapFile): void;
  onWatchError(error: unknown): void;
}

/** A map file and the pictures that it names, kept up with the disk. */
export class FollowedRoom {
  private readonly listeners = new Set<(news: RoomNews) => void>();
  private readonly folder: string;
  /** The map under its given name and, should that be a link, under its real one. */
  private readonly mapPaths: string[];
  /** Those of the last version that loaded, which the page goes on showing. */
  private pictures: string[] = [];
  private watch: FileWatch | undefined;
  /** Reloads run one after another. */
  private work = Promise.resolve();
  private closed = false;

  private constructor(
    private map: MapFile,
    private readonly observer: RoomObserver,
  ) {
    this.folder = realpathSync(dirname(map.file));
    this.mapPaths = [join(this.folder, basename(map.file)), realpathSync(map.file)];
  }

  static async open(map: MapFile, observer: RoomObserver): Promise<FollowedRoom> {
    const room = new FollowedRoom(map, observer);
    await room.adopt(map);
    // A large map loads slowly enough to be saved again before the watch begins.
    if (!isCurrent(map)) room.noticeChange();
    return room;
  }

  /** Tells a listener how things stand, now and after each save. Returns the way to stop. */
  subscribe(listener: (news: RoomNews) => void): () => void {
    this.listeners.add(listener);
    listener(this.news());
    return () => this.listeners.delete(listener);
  }

  /** The PNG at a path, or null unless the map names it and it is in the map's folder. */
  picture(path: string): Buffer | null {
    const named = posix.normalize(path);
    if (!this.pictures.includes(named)) return null;
    try {
      return readPicture(this.map.file, named);
    } catch (error) {
      if (error instanceof FileError) return null;
      throw error;
    }
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.work;
    await this.watch?.close();
  }

  private news(): RoomNews {
    const { file, text, unreadable } = this.map;
    const name = basename(file);
    return unreadable ? { name, error: unreadable } : { name, text };
  }

  private noticeChange(): void {
    this.work = this.work.then(() => this.reload());
  }

  private async reload(): Promise<void> {
    if (this.closed) return;
    await this.adopt(readMapFile(this.map.file));
    for (const listener of this.listeners) listener(this.news());
    this.observer.onSave(this.map);
  }

  private async adopt(map: MapFile): Promise<void> {
    const before = this.pictures;
    this.map = map;
    if (map.doc && map.world) {
      this.pictures = pictureFiles(map.doc).map(([, path]) => posix.normalize(path));
    }
    if (this.watch && before.join('\0') === this.pictures.join('\0')) return;

    // The old watch stays until the new one is ready, so that no save falls between them.
    const old = this.watch;
    this.watch = await watchFiles(
      this.mapPaths,
      this.pictures.map((path) => join(this.folder, path)),
      () => this.noticeChange(),
      (error) => this.observer.onWatchError(error),
    );
    await old?.close();
  }
}
