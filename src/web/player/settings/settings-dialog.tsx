import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ButtonRows, KeyRows } from './binding-rows';
import { RECTANGLE_WIDTHS, SCALES, SNAP_TURNS } from '../../platform/settings/fields';
import { FIXED_BY_ADDRESS } from '../../platform/settings/preferences';
import { Choice, Flag, percent, Slider } from './rows';
import { store } from '../../platform/settings/settings';
import './settings.css';

const PAGES = { Picture, Sound, Controls, Keys: KeyRows, Gamepad: ButtonRows };
const RESET_QUESTION = 'Press again to reset every setting, key and button.';

/** Each change is shown and stored at once. */
export function SettingsDialog({ onClose }: { readonly onClose: () => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [page, setPage] = useState<keyof typeof PAGES>('Picture');
  const [news, say] = useState('');
  useLayoutEffect(() => {
    if (document.pointerLockElement) document.exitPointerLock();
    dialog.current!.showModal();
  }, []);

  const reset = (): void => {
    if (news !== RESET_QUESTION) return say(RESET_QUESTION);
    store.reset();
    say('Every setting is as it began.');
  };
  const Page = PAGES[page];
  return (
    <dialog
      class="settings"
      aria-label="Settings"
      ref={dialog}
      // The event comes late, and by then another page of the menu may have taken this one's place.
      onClose={() => dialog.current && onClose()}
      // Esc is for this dialog, and not for the menu beneath it.
      onKeyDown={(event) => event.code === 'Escape' && event.stopPropagation()}
    >
      <header>
        <h2>Settings</h2>
        <nav aria-label="Kinds of setting">
          {(Object.keys(PAGES) as (keyof typeof PAGES)[]).map((name) => (
            <button aria-pressed={name === page} onClick={() => (setPage(name), say(''))}>
              {name}
            </button>
          ))}
        </nav>
      </header>
      <section key={page} aria-label={page}>
        <Page say={say} />
      </section>
      <footer>
        <p role="status">
          {news ||
            (!store.isKept.value &&
              'This browser will not store settings. They last until the page closes.')}
        </p>
        <button onClick={reset}>Reset all</button>
        <button onClick={() => dialog.current!.close()}>Done</button>
      </footer>
    </dialog>
  );
}

function Picture(): JSX.Element {
  return (
    <>
      <Slider name="brightness" label="Brightness" />
      <Slider name="fov" label="Field of view" show={(degrees) => `${degrees}°`} />
      <Choice
        name="quality"
        label="Quality"
        isFixedByAddress={'quality' in FIXED_BY_ADDRESS}
        options={[
          [null, 'Automatic'],
          ['low', 'Low'],
          ['medium', 'Medium'],
          ['high', 'High'],
        ]}
      />
      <Choice
        name="scale"
        label="Render scale"
        isFixedByAddress={'scale' in FIXED_BY_ADDRESS}
        options={[[null, 'Automatic'], ...SCALES.map((scale) => [scale, percent(scale)] as const)]}
      />
      <Choice
        name="look"
        label="Look"
        options={[
          ['textured', 'Textured'],
          ['classic', 'Classic'],
        ]}
      />
      <Choice
        name="rectangleWidth"
        label="Width of classic rectangles"
        options={RECTANGLE_WIDTHS.map((width) => [width, `${width} px`])}
      />
      <Flag name="minimap" label="Minimap" />
      <Flag name="headBob" label="Head bob" />
      <Choice
        name="reducedMotion"
        label="Reduced motion"
        options={[
          [null, 'As the system'],
          [true, 'On'],
          [false, 'Off'],
        ]}
      />
    </>
  );
}

function Sound(): JSX.Element {
  return (
    <>
      <Flag name="captions" label="Captions, with direction" />
      <Flag name="muted" label="Mute" />
      <Slider name="masterVolume" label="Master volume" />
      <Slider name="effectsVolume" label="Effects" />
      <Slider name="ambienceVolume" label="Ambience" />
      <Slider name="musicVolume" label="Music" />
    </>
  );
}

function Controls(): JSX.Element {
  return (
    <>
      <Slider name="sensitivity" label="Look sensitivity" />
      <Flag name="invertY" label="Invert up and down" />
      <Flag name="invertX" label="Invert left and right" />
      <Choice
        name="snapTurn"
        label="Snap turning"
        options={SNAP_TURNS.map((degrees) => [degrees, degrees ? `${degrees}°` : 'Off'])}
      />
      <Slider name="deadZone" label="Gamepad dead zone" />
      <Flag name="runToggles" label="Run is a toggle" />
      <Flag name="crouchToggles" label="Crouch is a toggle" />
    </>
  );
}
