import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import type { EditorSession } from '../session';

const SHORTEST_MS = 3000;
const MS_A_LETTER = 50;

/** What the session last said, for as long as it takes to read. */
export function Message({
  session: { message },
}: {
  readonly session: EditorSession;
}): JSX.Element {
  useSignalEffect(() => {
    if (!message.value) return;
    const timer = setTimeout(
      () => (message.value = null),
      SHORTEST_MS + message.value.text.length * MS_A_LETTER,
    );
    return (): void => clearTimeout(timer);
  });
  return (
    <p class="bench-message" role="status">
      {message.value?.text}
    </p>
  );
}
