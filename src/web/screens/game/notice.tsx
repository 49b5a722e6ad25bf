import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { QuietButton } from '../../ui/quiet-button';

const READING_MS = 15_000;

interface Props {
  readonly notice: Signal<string | null>;
  /** Whether it goes by itself, since a player has no pointer to close it with. */
  readonly fades: boolean;
}

export function Notice({ notice, fades }: Props): JSX.Element | null {
  const close = (): void => void (notice.value = null);
  useEffect(() => {
    const timer = fades && notice.value ? setTimeout(close, READING_MS) : undefined;
    return (): void => clearTimeout(timer);
  }, [notice.value, fades]);

  if (!notice.value) return null;
  return (
    <div class="save-notice paper" role="alert">
      <p>{notice.value}</p>
      <QuietButton onClick={close}>Close</QuietButton>
    </div>
  );
}
