import { existsSync, lstatSync, mkdirSync, readdirSync, realpathSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import {
  folderOf,
  gameFilesOf,
  isMapPath,
  roomsOf,
  syntaxFault,
  type GameFiles,
} from '../../engine/edit/game/files';
import { packGame } from '../../engine/game/pack';
import { isGame } from '../../engine/game/read';
import { bytesOfEmbedded, embedded, UnusableFile } from '../../engine/map/file-contents';
import { formatOfName } from '../../engine/map/file-formats';
import { isOurs } from '../../engine/map/is-ours';
import { MAX_GAME_FILES } from '../../engine/map/limits';
import { isEmbedded } from '../../engine/map/named-files';
import { quote } from '../../engine/map/problem';
import { pathFault } from '../../engine/map/reader/files';
import { byteOrderMarkOf } from '../../engine/map/text';
import { FileError, readBytes, readExactText, tryFile, withPlainErrors } from '../files';
import { fileBeside, isWithin } from '../named-files';
import { isSameFile, writeOutput } from '../output';
import { digest, type Edited, type FileVersion } from './editing';

/** The maps that a game does not list are sent to the page only up to this size in all. */
const MOST_SPARE_BYTES = 4 * 1024 * 1024;

/**
 * A game's folder, which the page reads and writes as one packed text. Only files that changed are
 * written, all inside the folder. None is deleted, and none is overwritten that has not been read.
 */
export class EditedGame implements Edited {
  /** The files that the page has, in its order. */
  private paths: readonly string[];
  /** What each file held when it was last read or written. */
  private readonly seen = new Map<string, string>();

  constructor(readonly path: string) {
    const rooms = roomsOf(this.ownFile());
    this.paths = [...rooms, ...this.mapsBeside(rooms)];
  }

  read(): FileVersion {
    if (!existsSync(this.path)) return { text: null, version: 'none' };
    const own = this.ownFile();
    const files = new Map<string, string>();
    for (const path of new Set([...this.paths, ...own.files.keys(), ...roomsOf(own)])) {
      const content = own.files.get(path) ?? this.contentOf(path);
      if (content !== undefined) files.set(path, content);
      if (content !== undefined && !own.files.has(path)) this.seen.set(path, content);
    }
    const text = packGame(own.text, files);
    return { text, version: digest(text) };
  }

  write(text: string, over: string): string | null {
    if (this.read().version !== over) return null;
    const game = gameFilesOf(text);
    if (!game) throw new FileError('This is not a game, so it cannot be saved here.');
    if (game.files.size > MAX_GAME_FILES)
      throw new FileError('The game is over the limit of 5,000 files. Remove some.');
    const old = existsSync(this.path) ? this.ownFile() : null;
    // A file that carries its rooms goes on doing so, and takes the new ones too.
    const isCarried = ([path]: [string, string]): boolean =>
      old !== null && old.files.size > 0 && (old.files.has(path) || !this.seen.has(path));
    const carried = new Map([...game.files].filter(isCarried));
    const changed = [...game.files]
      .filter(([path, content]) => !carried.has(path) && content !== this.contentOf(path))
      .map(([path, content]) => ({ path, content, ...this.outputFor(path, content, game) }));

    for (const { path, content, file, bytes } of changed) {
      withPlainErrors(() => mkdirSync(dirname(file), { recursive: true }));
      writeOutput(file, bytes);
      this.seen.set(path, content);
    }
    // It is written last, so that it never lists a room that is not there.
    const own = packGame(game.text, carried);
    if (!old || own !== packGame(old.text, old.files))
      writeOutput(this.path, (old ? byteOrderMarkOf(readExactText(this.path)) : '') + own);
    this.paths = [...game.files.keys()];
    return digest(text);
  }

  private ownFile(): GameFiles {
    const text = readExactText(this.path);
    const game = gameFilesOf(text);
    if (game) return game;
    throw new FileError(syntaxFault(text) ?? 'It is not a game. Give it a "game" and "rooms".');
  }

  /** Undefined for a file that is missing, cannot be read, or lies outside the folder. */
  private contentOf(path: string): string | undefined {
    if (pathFault(path, '', 'game')) return undefined;
    return tryFile(() => {
      const file = fileBeside(this.path, path, 'game');
      if (isSameFile(file, this.path)) return undefined;
      return formatOfName(path) ? embedded(readBytes(file)) : readExactText(file);
    }).value;
  }

  /** Where a file goes, and its bytes. Throws if it may not be written. */
  private outputFor(
    path: string,
    content: string,
    game: GameFiles,
  ): { file: string; bytes: string | Uint8Array } {
    const refuse = (reason: string): never => {
      throw new FileError(`${quote(path)} ${reason}`);
    };
    const fault = pathFault(path, 'hall.json', 'game');
    if (fault) refuse(fault);
    const isMedium = formatOfName(path) !== undefined && isEmbedded(content);
    const isRoom = isMapPath(path) || (this.seen.has(path) && roomsOf(game).includes(path));
    if (/(^|\/)\./.test(path) || !(isMedium || isRoom))
      refuse('is not named as a room, a picture or a sound.');

    const folder = withPlainErrors(() => realpathSync(dirname(this.path)));
    const file = join(folder, path);
    let there = file;
    while (!withPlainErrors(() => lstatSync(there, { throwIfNoEntry: false })))
      there = dirname(there);
    if (!existsSync(there) || !isWithin(folder, realpathSync(there)))
      refuse("leads outside the game's folder.");
    const wasRead = this.seen.has(path) && this.seen.get(path) === this.contentOf(path);
    if ((there === file && !wasRead) || path === basename(this.path))
      refuse('is in the folder already, and is left as it is. Choose another name.');
    try {
      return { file, bytes: isMedium ? bytesOfEmbedded(content) : content };
    } catch (error) {
      if (error instanceof UnusableFile) return refuse(`cannot be saved. ${error.message}`);
      throw error;
    }
  }

  /** Maps in the rooms' folders that the game does not list. The page offers to add them. */
  private mapsBeside(rooms: readonly string[]): string[] {
    const namesIn = (folder: string): string[] =>
      tryFile(() => withPlainErrors(() => readdirSync(fileBeside(this.path, folder)))).value ?? [];
    const paths = [...new Set(rooms.map(folderOf))].flatMap((folder) =>
      namesIn(folder).flatMap((name) => (isMapPath(name) && name[0] !== '.' ? folder + name : [])),
    );
    let total = 0;
    return paths.filter((path) => {
      const text = rooms.includes(path) ? undefined : this.contentOf(path);
      if (text === undefined || isGame(text) || !isOurs(text)) return false;
      return (total += text.length) <= MOST_SPARE_BYTES;
    });
  }
}
