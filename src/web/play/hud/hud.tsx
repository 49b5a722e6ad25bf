import type { JSX } from 'preact';
import { KEY_COLORS, keyBit } from '../../../engine/model/state';
import { gemsIn } from '../../../engine/things/gem';
import { builtInPictureAddress } from '../../render/picture-files';
import { ActionKey } from '../../ui/action-button';
import { QuietButton } from '../../ui/quiet-button';
import type { RoomView } from '../room-view';
import './hud.css';

interface Props {
  readonly view: RoomView;
}

/** Such as "2 of 5". Null in a room without gems. */
function gemsFound({ world, readout }: RoomView): string | null {
  const all = gemsIn(world);
  return all > 0 ? `${readout.gems.value} of ${all}` : null;
}

export function Hud({ view }: Props): JSX.Element {
  const { readout } = view;
  const gems = gemsFound(view);
  const prompt = readout.prompt.value;
  const note = readout.note.value;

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
      <div class="note-place" aria-live="polite">
        {note !== null && (
          <article class="note paper" aria-label="Note">
            {note.title && <h2>{note.title}</h2>}
            <p tabIndex={0}>{note.text}</p>
            <footer>
              <QuietButton onClick={() => (readout.note.value = null)}>
                <ActionKey action="use" /> Put down
              </QuietButton>
            </footer>
          </article>
        )}
      </div>
    </>
  );
}

/** It stays in the page while empty, or a screen reader would miss the first words. */
export function Toast({ view }: Props): JSX.Element {
  return (
    <p class="toast" aria-live="polite">
      {view.readout.toast.value && <span>{view.readout.toast.value}</span>}
    </p>
  );
}

/** A sprite's first frame. */
function Icon({ sprite, label }: { readonly sprite: string; readonly label: string }): JSX.Element {
  return <img class="icon" src={builtInPictureAddress('sprites', sprite)} alt={label} />;
}
