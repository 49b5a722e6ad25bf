import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { QuietButton } from './quiet-button';

interface Props {
  readonly label: string;
  readonly onFiles: (files: readonly File[]) => void;
}

/** A button that opens the file picker. */
export function FileButton({ label, onFiles }: Props): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const take = (): void => {
    const files = [...(picker.current!.files ?? [])];
    // Or picking the same file again would be no change.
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
