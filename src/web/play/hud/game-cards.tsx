import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Action } from '../../input/bindings';
import { ActionButton } from '../../ui/action-button';
import type { Game } from '../game';
import { gemsFound } from './hud';
import { clockTime } from './readout';

interface Props {
  readonly game: Game;
  readonly perform: (action: Action) => void;
  /** More buttons for the finished card. */
  readonly children: ComponentChildren;
}

/** What is shown to a player, and not to someone who watches a replay. */
export function GameCards({ game, perform, children }: Props): JSX.Element {
  const ticks = game.view.readout.finishedTicks.value;
  const gems = gemsFound(game.view);

  // The card's buttons need the pointer back.
  useEffect(() => {
    if (ticks !== null && document.pointerLockElement) document.exitPointerLock();
  }, [ticks]);

  return (
    <>
      {game.rewind.value && (
        <div class="rewinding" role="status">
          <span>Rewinding</span>
        </div>
      )}
      {game.recordingIsFull.value && (
        <p class="notice" role="status">
          The recording is full. It keeps what it has, and you can play on.
        </p>
      )}
      {ticks !== null && (
        <section class="panel finished" role="alert">
          <h2>Finished</h2>
          <p class="time">{clockTime(ticks)}</p>
          {gems && <p>Gems: {gems}</p>}
          <footer>
            <ActionButton action="restart" perform={perform} label="Play again" />
            <ActionButton action="watch" perform={perform} label="Watch" />
            <ActionButton action="download" perform={perform} label="Download recording" />
            {children}
          </footer>
        </section>
      )}
    </>
  );
}
