import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Action } from '../../platform/input/bindings';
import type { Controls } from '../../platform/input/controls';
import { device } from '../../platform/input/device';
import { TOUCH_LABELS } from '../../platform/input/key-labels';
import { listenToFingers } from '../../platform/input/touch';

interface Props {
  readonly controls: Controls;
  /** Not null while there is something to use. */
  readonly prompt: ReadonlySignal<string | null>;
}

/** A stick, a place to drag and buttons, laid over the picture while touch is the device in use. */
export function TouchControls(props: Props): JSX.Element | null {
  return device.value === 'touch' ? <TouchLayer {...props} /> : null;
}

function TouchLayer({ controls, prompt }: Props): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const stick = useRef<HTMLDivElement>(null);
  const { buttons, staysCrouched } = controls;

  useLayoutEffect(() => {
    const leaving = new AbortController();
    listenToFingers(surface.current!, stick.current!, controls, leaving.signal);
    return (): void => {
      leaving.abort();
      for (const action of Object.keys(TOUCH_LABELS)) buttons.letGo(`touch ${action}`);
    };
  }, [controls]);

  const tap = (action: Action): void => {
    buttons.press(`touch ${action}`, action);
    buttons.letGo(`touch ${action}`);
  };
  const held = (action: Action, isLit = false): JSX.Element => (
    <button
      class={`touch-${action}${isLit ? ' lit' : ''}`}
      onPointerDown={() => buttons.press(`touch ${action}`, action)}
      onLostPointerCapture={() => buttons.letGo(`touch ${action}`)}
      onPointerUp={() => buttons.letGo(`touch ${action}`)}
      onClick={(event) => isFingerless(event) && tap(action)}
    >
      {TOUCH_LABELS[action]}
    </button>
  );
  const tapped = (label: string, act: () => void, isOn?: boolean): JSX.Element => (
    <button
      class={`touch-${label.toLowerCase()}`}
      aria-pressed={isOn}
      onPointerUp={act}
      onClick={(event) => isFingerless(event) && act()}
    >
      {label}
    </button>
  );

  return (
    <div
      class="touch"
      role="group"
      aria-label="Touch controls"
      onContextMenu={(event) => event.preventDefault()}
      // Otherwise a quick drag starts a fling, and the browser spends the next tap on stopping it.
      onTouchMove={(event) => event.cancelable && event.preventDefault()}
      // No click follows, so none lands on a menu that the touch has opened, and no double tap zooms.
      onTouchEnd={(event) => event.cancelable && event.preventDefault()}
    >
      <div class="touch-surface" ref={surface}>
        <div class="touch-stick" ref={stick} />
      </div>
      <div class="touch-top">
        {tapped(TOUCH_LABELS.map!, () => tap('map'))}
        {tapped(TOUCH_LABELS.pause!, () => tap('pause'))}
      </div>
      <div class="touch-thumb">
        {held('rewind')}
        {held('jump')}
        {tapped(
          TOUCH_LABELS.crouch!,
          () => (staysCrouched.value = !staysCrouched.value),
          staysCrouched.value,
        )}
        {held('use', prompt.value !== null)}
      </div>
    </div>
  );
}

/** A second finger makes no click, so fingers go by pointer events. Screen readers only click. */
function isFingerless({ detail }: MouseEvent): boolean {
  return detail === 0;
}
