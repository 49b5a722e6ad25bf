import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  ACTION_NAMES,
  actionOf,
  ACTIONS,
  isBindable,
  isRebindable,
  KEYS_PER_ACTION,
  rebind,
  type Action,
} from '../input/bindings';
import { keyLabel } from '../input/key-labels';
import { bindings, settings, store } from './settings';

interface Slot {
  readonly action: Action;
  readonly index: number;
}

const INDICES = Array.from({ length: KEYS_PER_ACTION }, (_, index) => index);

/** Binds a key, and says in words what came of it. */
function bind({ action, index }: Slot, code: string): string {
  const loser = actionOf(bindings.value, code);
  store.change({
    keys: { ...settings.value.keys, ...rebind(bindings.value, action, index, code) },
  });
  const done = `${keyLabel(code)} is now “${ACTIONS[action].label}”.`;
  if (!loser || loser === action) return done;
  const left = bindings.value[loser].map(keyLabel).join(' or ');
  return `${done} “${ACTIONS[loser].label}” had it, and now ${left ? `is ${left}` : 'has no key'}.`;
}

export function KeyRows({ say }: { readonly say: (news: string) => void }): JSX.Element {
  const [waiting, setWaiting] = useState<Slot | null>(null);

  useLayoutEffect(() => {
    if (!waiting) return;
    const onKeyDown = (event: KeyboardEvent): void => {
      const { code } = event;
      if (code === 'Tab') return;
      event.preventDefault();
      event.stopImmediatePropagation();
      if (event.repeat) return;
      if (
        code !== 'Escape' &&
        (!isBindable(code) || event.ctrlKey || event.metaKey || event.altKey)
      ) {
        return say('The browser needs that key. Press another, or Esc to cancel.');
      }
      say(code === 'Escape' ? '' : bind(waiting, code));
      setWaiting(null);
    };
    addEventListener('keydown', onKeyDown, { capture: true });
    return (): void => removeEventListener('keydown', onKeyDown, { capture: true });
  }, [waiting]);

  const slotButton = (action: Action, index: number): JSX.Element => {
    const { label } = ACTIONS[action];
    const code = bindings.value[action][index];
    const isWaiting = waiting?.action === action && waiting.index === index;
    const text = isWaiting ? 'Press a key' : code ? keyLabel(code) : 'None';
    return (
      <button
        class={code ? 'key' : 'key unbound'}
        aria-label={`${label}, key ${index + 1}: ${text}`}
        onClick={({ currentTarget }) => {
          // Safari does not focus a button that is clicked.
          currentTarget.focus();
          setWaiting({ action, index });
          say(`Press a key for “${label}”, or Esc to cancel.`);
        }}
        onBlur={() => isWaiting && (setWaiting(null), say(''))}
        // Firefox would press the button again when a newly bound Space comes up.
        onKeyUp={(event) => bindings.value[action][index] === event.code && event.preventDefault()}
      >
        {text}
      </button>
    );
  };

  return (
    <>
      {ACTION_NAMES.filter(isRebindable).map((action) => (
        <div class="setting">
          <span>{ACTIONS[action].label}</span>
          {INDICES.map((index) => slotButton(action, index))}
        </div>
      ))}
      <div class="setting">
        <span />
        <button
          onClick={() => (store.change({ keys: undefined }), say('The keys are as they began.'))}
        >
          Reset the keys
        </button>
      </div>
    </>
  );
}
