import type { JSX } from 'preact';
import { ACTIONS, type Action } from '../input/bindings';
import { keyLabel } from '../input/key-labels';

export function ActionKey({ action }: { readonly action: Action }): JSX.Element {
  return <kbd>{keyLabel(ACTIONS[action].keys[0])}</kbd>;
}

interface Props {
  readonly action: Action;
  readonly label: string;
  readonly perform: (action: Action) => void;
  readonly disabled?: boolean;
}

/** A button that does what a key does, and shows the key. */
export function ActionButton({ action, label, perform, disabled }: Props): JSX.Element {
  return (
    // A click must not take the focus, or Space would press the button and not jump.
    <button
      disabled={disabled}
      onClick={() => perform(action)}
      onMouseDown={(event) => event.preventDefault()}
    >
      <ActionKey action={action} /> {label}
    </button>
  );
}
