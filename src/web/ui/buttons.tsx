import type { JSX, ComponentProps } from 'preact';
import { useRef } from 'preact/hooks';
import type { Action } from '../platform/input/bindings';
import { labelFor } from '../platform/input/key-labels';

/** A button that takes no focus from a click, so that Space still goes to the game. */
export function QuietButton(props: ComponentProps<'button'>): JSX.Element {
  return <button {...props} onMouseDown={(event) => event.preventDefault()} />;
}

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

interface FileButtonProps {
  readonly label: string;
  readonly onFiles: (files: readonly File[]) => void;
}

/** A button that opens the file picker. */
export function FileButton({ label, onFiles }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const take = (): void => {
    const files = [...(picker.current!.files ?? [])];
    // Cleared, so that picking the same file again still counts as a change.
    picker.current!.value = '';
    if (files.length > 0) onFiles(files);
  };
  return (
    <>
      <QuietButton onClick={() => picker.current!.click()}>{label}</QuietButton>
      <input type="file" multiple hidden ref={picker} onChange={take} />
    </>
  );
}
