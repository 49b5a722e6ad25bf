// The whole of an exported page. It may fetch nothing, so it carries the solver's worker too.
import { render, type JSX } from 'preact';
import { readGame } from '../../../engine/game/read';
import { scramble } from '../../../engine/math/random';
import type { PageGame, PageRoom } from '../../../engine/share/page';
import { startMenus } from '../../platform/input/menu-driver';
import { followSettings } from '../../platform/settings/settings';
import SolverWorker from './hint-worker?worker&inline';
import { Player } from '../../player/game/player';
import { carriedSource, gameOfMaps, type GameSource } from '../../player/game/source';
import { Room, type RoomProps } from '../../player/room';
import '../../ui/base.css';

const startSolver = (): Worker => new SolverWorker();

function ExportedRoom(props: RoomProps): JSX.Element {
  return <Room {...props} guide={startSolver} />;
}

function dataOf<Data>(id: string): Data | null {
  return JSON.parse(document.getElementById(id)?.textContent ?? 'null') as Data | null;
}

function gameSource({ text, files }: PageGame): GameSource {
  return carriedSource({ ...readGame(text).doc!, files: new Map(Object.entries(files)) });
}

/** Bare maps have no name for their progress, so it goes by a hash of them. */
function mapsSource(rooms: readonly PageRoom[]): GameSource {
  let hash = 0;
  for (const { text } of rooms)
    for (let i = 0; i < text.length; i++) hash = scramble(hash + text.charCodeAt(i));
  // Files from different folders may share a name.
  const maps = rooms.map(({ name, text }, i) => ({
    name: rooms.length > 1 ? `${i + 1}-${name}` : name,
    text,
  }));
  const source = carriedSource(gameOfMaps(`maps ${hash >>> 0}`, document.title, maps));
  return rooms.length > 1
    ? source
    : { ...source, lone: { file: { ...maps[0], locate: source.locate } } };
}

const game = dataOf<PageGame>('game');
const source = game ? gameSource(game) : mapsSource(dataOf<PageRoom[]>('rooms')!);
const opensOnList = !game && !source.lone;

startMenus();
followSettings();
render(
  <Player
    source={source}
    Room={ExportedRoom}
    firstMenu={opensOnList ? 'rooms' : undefined}
    returnsToLone
  />,
  document.body,
);
