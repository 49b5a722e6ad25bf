import type { JSX } from 'preact';
import type { Action } from '../platform/input/bindings';
import { labelFor } from '../platform/input/key-labels';
import { QuietButton } from './buttons';

/** The key or gamepad button that an action is bound to. */
export function ActionKey({ action }: { readonly action: Action }): JSX.Element | null {
  const label = labelFor(action);
  return label ? <kbd>{label}</kbd> : null;
}

interface ActionButtonProps {
  readonly action: Action;
  readonly label: string;
  readonly perform: (action: Action) => void;
  readonly disabled?: boolean;
}

/** A button that does what a key does, and shows the key. */
export function ActionButton({ action, label, perform, disabled }: ActionButtonProps): JSX.Element {
  return (
    <QuietButton disabled={disabled} onClick={() => perform(action)}>
      <ActionKey action={action} /> {label}
    </QuietButton>
  );
}
