import { isGame, readGame, sourceIn, type GameDoc } from '../../../engine/game/read';
import { formatProblem } from '../../../engine/map/problem';
import { isEmbedded } from '../../../engine/map/named-files';
import type { FileLocator } from '../../platform/render/picture-files';
import type { Arrival, TextFile } from '../room-file';

/** What the player is given to play: a game, or a lone map, which is a game of one room with no title. */
export interface GameSource {
  readonly doc: GameDoc;
  /** A room's own text. */
  readonly read: (file: string) => Promise<string>;
  /** By a path from the game's folder. */
  readonly locate: FileLocator;
  /** Where progress is kept: under the game's name, as the site's own game, or only while the page is open. */
  readonly keeping: 'named' | 'site' | 'none';
  readonly lone?: Arrival;
  /** The game's packed text, if it came as one, and a replay of it to show at once. */
  readonly packed?: string;
  readonly replay?: TextFile;
  /** The player is its author. */
  readonly isOwn?: boolean;
}

/** A game that no file describes: some maps, each of which can be chosen. */
export function gameOfMaps(game: string, title: string, maps: readonly TextFile[]): GameDoc {
  const files = new Map(maps.map(({ name, text }) => [name, text]));
  return { game, title, rooms: [...files.keys()], unlocked: true, textures: {}, sounds: {}, files };
}

/** A game that carries its rooms. `locate` finds the pictures and sounds that it does not carry. */
export function carriedSource(doc: GameDoc, locate: FileLocator = () => null): GameSource {
  return {
    doc,
    keeping: 'named',
    read: async (file) =>
      doc.files.get(file) ?? Promise.reject(new Error('There is no such file.')),
    locate: (path) => (isEmbedded(sourceIn(doc, path)) ? sourceIn(doc, path) : locate(path)),
  };
}

/** From the text of a map or of a packed game. A game with errors is a lone file that says what they are. */
export function sourceOf(arrival: Arrival): GameSource {
  const { file, replay } = arrival;
  const lone = (instead = arrival): GameSource => ({
    ...carriedSource(gameOfMaps('', '', [{ name: file.name, text: '' }])),
    keeping: 'none',
    lone: instead,
  });
  if ('error' in file || !isGame(file.text)) return lone();
  const { doc, problems } = readGame(file.text);
  const error = problems.map((problem) => formatProblem(file.name, problem)).join('\n');
  if (!doc) return lone({ file: { name: file.name, error } });
  return { ...carriedSource(doc, file.locate), packed: file.text, replay, isOwn: file.isOwn };
}
