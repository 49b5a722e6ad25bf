import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { BUTTON_BINDER, KEY_BINDER } from './binders';
import { BindingRows } from './binding-rows';
import {
  RANGES,
  RECTANGLE_WIDTHS,
  SCALES,
  SNAP_TURNS,
  type Settings,
} from '../../platform/settings/fields';
import { FIXED_BY_ADDRESS } from '../../platform/settings/preferences';
import { settings, store } from '../../platform/settings/settings';
import { Checkbox, Choice, Slider, type Option, type ValueProps } from '../../ui/fields';
import './settings.css';

const PAGES = { Picture, Sound, Controls, Keys: KEY_BINDER, Gamepad: BUTTON_BINDER };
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
        {typeof Page === 'function' ? <Page /> : <BindingRows binder={Page} say={say} />}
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

const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Ties a control to a setting. */
function bound<Name extends keyof Settings>(name: Name): ValueProps<Settings[Name]> {
  return { value: settings.value[name], onChange: (value) => store.change({ [name]: value }) };
}

function slider(label: string, name: keyof typeof RANGES, show = percent): JSX.Element {
  const [range, text] = [RANGES[name], show(settings.value[name])];
  return <Slider label={label} range={range} step={range.step} text={text} {...bound(name)} />;
}

function choice<Name extends keyof Settings>(
  label: string,
  name: Name,
  options: readonly Option<Settings[Name]>[],
): JSX.Element {
  const isFixed = (name === 'quality' || name === 'scale') && name in FIXED_BY_ADDRESS;
  const shown = isFixed ? [[settings.value[name], 'By address'] as const] : options;
  return <Choice label={label} options={shown} disabled={isFixed} {...bound(name)} />;
}

function Picture(): JSX.Element {
  const scales = SCALES.map((scale) => [scale, percent(scale)] as const);
  const widths = RECTANGLE_WIDTHS.map((width) => [width, `${width} px`] as const);
  return (
    <>
      {slider('Brightness', 'brightness')}
      {slider('Field of view', 'fov', (degrees) => `${degrees}°`)}
      {choice('Quality', 'quality', [
        [null, 'Automatic'],
        ['low', 'Low'],
        ['medium', 'Medium'],
        ['high', 'High'],
      ])}
      {choice('Render scale', 'scale', [[null, 'Automatic'], ...scales])}
      {choice('Look', 'look', [
        ['textured', 'Textured'],
        ['classic', 'Classic'],
      ])}
      {choice('Width of classic rectangles', 'rectangleWidth', widths)}
      <Checkbox label="Minimap" {...bound('minimap')} />
      <Checkbox label="Head bob" {...bound('headBob')} />
      {choice('Reduced motion', 'reducedMotion', [
        [null, 'As the system'],
        [true, 'On'],
        [false, 'Off'],
      ])}
    </>
  );
}

function Sound(): JSX.Element {
  return (
    <>
      <Checkbox label="Captions, with direction" {...bound('captions')} />
      <Checkbox label="Mute" {...bound('muted')} />
      {slider('Master volume', 'masterVolume')}
      {slider('Effects', 'effectsVolume')}
      {slider('Ambience', 'ambienceVolume')}
      {slider('Music', 'musicVolume')}
    </>
  );
}

function Controls(): JSX.Element {
  const turns = SNAP_TURNS.map((degrees) => [degrees, degrees ? `${degrees}°` : 'Off'] as const);
  return (
    <>
      {slider('Look sensitivity', 'sensitivity')}
      <Checkbox label="Invert up and down" {...bound('invertY')} />
      <Checkbox label="Invert left and right" {...bound('invertX')} />
      {choice('Snap turning', 'snapTurn', turns)}
      {slider('Gamepad dead zone', 'deadZone')}
      <Checkbox label="Run is a toggle" {...bound('runToggles')} />
      <Checkbox label="Crouch is a toggle" {...bound('crouchToggles')} />
    </>
  );
}
