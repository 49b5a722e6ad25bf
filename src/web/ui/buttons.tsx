import type { JSX, ComponentProps } from 'preact';
import { useRef } from 'preact/hooks';

/** A button that takes no focus from a click, so that Space still goes to the game. */
export function QuietButton(props: ComponentProps<'button'>): JSX.Element {
  return <button {...props} onMouseDown={(event) => event.preventDefault()} />;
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
