import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { KEY_COLORS, keyBit } from '../../../engine/model/state';
import { gemsIn } from '../../../engine/things/gem';
import type { Action } from '../../input/bindings';
import { builtInPictureAddress } from '../../render/picture-files';
import { ActionButton, ActionKey } from '../../ui/action-button';
import type { Game } from '../game';
import { clockTime } from './readout';
import './hud.css';

interface Props {
  readonly game: Game;
  readonly perform: (action: Action) => void;
}

export function Hud({ game, perform }: Props): JSX.Element {
  const { readout, recorder } = game;
  const allGems = gemsIn(recorder.world);
  const gems = allGems > 0 && `${readout.gems.value} of ${allGems}`;
  const prompt = readout.prompt.value;
  const note = readout.note.value;
  const ticks = readout.finishedTicks.value;

  // The card's buttons need the pointer back.
  useEffect(() => {
    if (ticks !== null && document.pointerLockElement) document.exitPointerLock();
  }, [ticks]);

  return (
    <>
      {prompt && <div class="crosshair" />}
      {prompt && (
        <p class="prompt">
          <ActionKey action="use" /> {prompt}
        </p>
      )}
      <ul class="held" aria-label="Found">
        {KEY_COLORS.filter((color) => readout.keys.value & keyBit(color)).map((color) => (
          <li key={color}>
            <Icon sprite={`key-${color}`} label={`The ${color} key`} />
          </li>
        ))}
        {gems && (
          <li class="gems">
            <Icon sprite="gem" label="Gems" /> {gems}
          </li>
        )}
      </ul>
      {readout.recordingIsFull.value && (
        <p class="notice" role="status">
          The recording is full. It keeps what it has, and you can play on.
        </p>
      )}
      <div class="note-place" aria-live="polite">
        {note !== null && (
          <article class="note paper" aria-label="Note">
            {note.title && <h2>{note.title}</h2>}
            <p tabIndex={0}>{note.text}</p>
            <footer>
              <ActionKey action="use" /> Put down
            </footer>
          </article>
        )}
      </div>
      {ticks !== null && (
        <section class="panel finished" role="alert">
          <h2>Finished</h2>
          <p class="time">{clockTime(ticks)}</p>
          {gems && <p>Gems: {gems}</p>}
          <footer>
            <ActionButton action="restart" perform={perform} label="Play again" />
            <ActionButton action="download" perform={perform} label="Download recording" />
          </footer>
        </section>
      )}
    </>
  );
}

/** It stays in the page while empty, or a screen reader would miss the first words. */
export function Toast({ game }: { readonly game: Game }): JSX.Element {
  return (
    <p class="toast" aria-live="polite">
      {game.readout.toast.value && <span>{game.readout.toast.value}</span>}
    </p>
  );
}

/** A sprite's first frame. */
function Icon({ sprite, label }: { readonly sprite: string; readonly label: string }): JSX.Element {
  return <img class="icon" src={builtInPictureAddress('sprites', sprite)} alt={label} />;
}
