import type { ReadonlySignal } from '@preact/signals';
import {
  ACTION_NAMES,
  isBindable,
  isPadBindable,
  PAD_ACTIONS,
  type Action,
  type Bindings,
} from '../../platform/input/bindings';
import { pad } from '../../platform/input/gamepad';
import { keyLabel } from '../../platform/input/key-labels';
import { bindings, padBindings } from '../../platform/settings/settings';

/** What differs between binding keys and binding a gamepad's buttons. */
export interface Binder {
  readonly noun: string;
  readonly field: 'keys' | 'buttons';
  readonly note?: string;
  readonly actions: readonly Action[];
  readonly bindings: ReadonlySignal<Bindings>;
  readonly labelOf: (code: string) => string;
  /** What a slot says while it waits, and the name of what cancels that. */
  readonly invitation: string;
  readonly cancel: string;
  /** Waits for a choice until `signal` aborts. Null cancels. */
  readonly listen: (
    choose: (code: string | null) => void,
    signal: AbortSignal,
    say: (news: string) => void,
  ) => void;
}

function claim(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

export const KEY_BINDER: Binder = {
  noun: 'key',
  field: 'keys',
  actions: ACTION_NAMES,
  bindings,
  labelOf: keyLabel,
  invitation: 'Press a key',
  cancel: 'Esc',
  listen(choose, signal, say) {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { code, repeat, ctrlKey, metaKey, altKey } = event;
      if (code === 'Tab') return;
      claim(event);
      if (repeat) return;
      if (code === 'Escape') choose(null);
      else if (isBindable(code) && !ctrlKey && !metaKey && !altKey) choose(code);
      else say('The browser needs that key. Press another, or Esc to cancel.');
    };
    addEventListener('keydown', onKeyDown, { capture: true, signal });
  },
};

export const BUTTON_BINDER: Binder = {
  noun: 'button',
  field: 'buttons',
  note: 'Start always pauses, and A, B and the D-pad always work the menus.',
  actions: PAD_ACTIONS,
  bindings: padBindings,
  labelOf: (button) => button,
  invitation: 'Press one',
  cancel: 'Start',
  listen(choose, signal) {
    pad.capture = (button): void => choose(isPadBindable(button) ? button : null);
    signal.addEventListener('abort', () => (pad.capture = null));
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.code !== 'Escape') return;
      claim(event);
      choose(null);
    };
    addEventListener('keydown', onKeyDown, { capture: true, signal });
  },
};
