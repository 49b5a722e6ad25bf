import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { tallyOf } from '../../../engine/things/tally';
import { playInterface } from '../../platform/audio/interface-sounds';
import type { Action } from '../../platform/input/bindings';
import { bindings } from '../../platform/settings/settings';
import { ActionButton } from '../../ui/action-buttons';
import type { LiveGame } from '../loop/game';
import { Figures } from './figures';

/** The way on from a finished room. */
export interface Onward {
  readonly label: string;
  readonly go: () => void;
}

interface Props {
  readonly game: LiveGame;
  readonly perform: (action: Action) => void;
  readonly onward?: Onward;
  /** More buttons for the finished card. */
  readonly children: ComponentChildren;
}

/** The card takes the focus in the midst of play, so a late jump must not press it. */
function ignoreJump(event: KeyboardEvent): void {
  if (event.code === 'Space' && bindings.peek().jump.includes('Space')) event.preventDefault();
}

/** What is shown to a player, and not to someone who watches a replay. */
export function GameCards({ game, perform, onward, children }: Props): JSX.Element {
  const ticks = game.view.readout.finishedTicks.value;
  const { world, state, isWhole } = game.recorder;
  const foremost = useRef<HTMLButtonElement>(null);

  const isRewinding = game.rewind.value !== null;
  useEffect(() => void (isRewinding && playInterface('rewind')), [isRewinding]);

  // The card's buttons need the pointer back.
  useEffect(() => {
    if (ticks !== null && document.pointerLockElement) document.exitPointerLock();
    foremost.current?.focus();
  }, [ticks, onward?.label]);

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
        <section class="panel finished" role="alert" data-menu="passive">
          <h2>Finished</h2>
          <Figures
            ticks={ticks}
            gems={tallyOf('gems', world, state)}
            secrets={tallyOf('secrets', world, state)}
          />
          {onward && (
            <button class="foremost" ref={foremost} onClick={onward.go} onKeyDown={ignoreJump}>
              {onward.label}
            </button>
          )}
          <footer>
            <ActionButton action="restart" perform={perform} label="Play again" />
            <ActionButton action="watch" perform={perform} label="Watch" disabled={!isWhole} />
            <ActionButton
              action="download"
              perform={perform}
              label="Download recording"
              disabled={!isWhole}
            />
            {children}
          </footer>
        </section>
      )}
    </>
  );
}
