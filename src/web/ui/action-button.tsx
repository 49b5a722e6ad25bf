import type { JSX } from 'preact';
import { ACTIONS, type Action } from '../input/bindings';
import { keyLabel } from '../input/key-labels';
import { QuietButton } from './quiet-button';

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
    <QuietButton disabled={disabled} onClick={() => perform(action)}>
      <ActionKey action={action} /> {label}
    </QuietButton>
  );
}
