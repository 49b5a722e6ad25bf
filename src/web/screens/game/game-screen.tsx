import type { JSX } from 'preact';
import { readGame } from '../../../engine/game/read';
import { Player } from '../../player/game/player';
import type { GameSource } from '../../player/game/source';
import { OpenRoom } from '../../player/open-room';
import { daysOnOffer } from './days';

const FOLDER = '../../../../maps/campaign/';
const FILES = import.meta.glob<string>(
  '../../../../maps/campaign/**/*.{json,jpg,png,webp,mp3,wav,ogg}',
  {
    query: '?url',
    import: 'default',
    eager: true,
  },
);

async function read(file: string): Promise<string> {
  const response = await fetch(FILES[FOLDER + file]);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}

/** The game in `maps/campaign`, whose files are fetched as they are wanted. */
let siteGame: GameSource | undefined;

export async function loadGameScreen(): Promise<() => JSX.Element> {
  siteGame ??= {
    doc: readGame(await read('game.json')).doc!,
    read,
    locate: (path) => FILES[FOLDER + path] ?? null,
    keeping: 'site',
  };
  return GameScreen;
}

function GameScreen(): JSX.Element {
  return (
    <Player
      source={siteGame!}
      Room={OpenRoom}
      otherRooms={(progress) => daysOnOffer(progress, new Date())}
      entries={() => (
        <>
          <a href="#/edit">Editor</a>
          <a href="#/lab/turner">Lab</a>
        </>
      )}
      afterEnding={<button onClick={() => location.assign('#/edit')}>Make a game</button>}
    />
  );
}
