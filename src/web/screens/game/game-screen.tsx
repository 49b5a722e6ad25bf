import type { JSX } from 'preact';
import gameText from '../../../../maps/campaign/game.json?raw';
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

/** The game in `maps/campaign`, whose rooms are fetched as they are wanted. */
const SITE_GAME: GameSource = {
  doc: readGame(gameText).doc!,
  async read(file) {
    const response = await fetch(FILES[FOLDER + file]);
    if (!response.ok) throw new Error(response.statusText);
    return response.text();
  },
  locate: (path) => FILES[FOLDER + path] ?? null,
  keeping: 'site',
};

export function GameScreen(): JSX.Element {
  return (
    <Player
      source={SITE_GAME}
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
