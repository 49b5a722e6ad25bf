import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Binder } from './binders';
import {
  rebind,
  actionOf,
  isRebindable,
  KEYS_PER_ACTION,
  type Action,
} from '../../platform/input/bindings';
import { ACTION_LABELS } from '../../platform/input/key-labels';
import { settings, store } from '../../platform/settings/settings';

interface Slot {
  readonly action: Action;
  readonly index: number;
}

interface Props {
  readonly binder: Binder;
  readonly say: (news: string) => void;
}

const INDICES = Array.from({ length: KEYS_PER_ACTION }, (_, index) => index);

/** Binds a key or a button, and says in words what came of it. */
function bind(binder: Binder, { action, index }: Slot, code: string): string {
  const { noun, field, bindings, labelOf } = binder;
  const loser = actionOf(bindings.value, code);
  store.change({
    [field]: { ...settings.value[field], ...rebind(bindings.value, action, index, code) },
  });
  const done = `${labelOf(code)} is now “${ACTION_LABELS[action]}”.`;
  if (!loser || loser === action) return done;
  const left = bindings.value[loser].map(labelOf).join(' or ');
  return `${done} “${ACTION_LABELS[loser]}” had it, and now ${left ? `is ${left}` : `has no ${noun}`}.`;
}

export function BindingRows({ binder, say }: Props): JSX.Element {
  const { noun, field, bindings } = binder;
  const [waiting, setWaiting] = useState<Slot | null>(null);

  useLayoutEffect(() => {
    if (!waiting) return;
    const listening = new AbortController();
    const choose = (code: string | null): void => {
      say(code ? bind(binder, waiting, code) : '');
      setWaiting(null);
    };
    binder.listen(choose, listening.signal, say);
    return (): void => listening.abort();
  }, [waiting]);

  const slotButton = (action: Action, index: number): JSX.Element => {
    const label = ACTION_LABELS[action];
    const code = bindings.value[action][index];
    const isWaiting = waiting?.action === action && waiting.index === index;
    const text = isWaiting ? binder.invitation : code ? binder.labelOf(code) : 'None';
    return (
      <button
        class={code ? 'key' : 'key unbound'}
        aria-label={`${label}, ${noun} ${index + 1}: ${text}`}
        onClick={({ currentTarget }) => {
          // Safari does not focus a button that is clicked.
          currentTarget.focus();
          setWaiting({ action, index });
          say(`Press a ${noun} for “${label}”, or ${binder.cancel} to cancel.`);
        }}
        onBlur={() => isWaiting && (setWaiting(null), say(''))}
        // Firefox would press the button again when a newly bound Space comes up.
        onKeyUp={(event) => bindings.value[action][index] === event.code && event.preventDefault()}
      >
        {text}
      </button>
    );
  };

  const reset = (): void => {
    store.change({ [field]: undefined });
    say(`The ${field} are as they began.`);
  };
  return (
    <>
      {binder.note && <p>{binder.note}</p>}
      {binder.actions.filter(isRebindable).map((action) => (
        <div class="field">
          <span>{ACTION_LABELS[action]}</span>
          {INDICES.map((index) => slotButton(action, index))}
        </div>
      ))}
      <div class="field">
        <span />
        <button onClick={reset}>Reset the {field}</button>
      </div>
    </>
  );
}
