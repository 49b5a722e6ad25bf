import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { EditorDocument } from './document';
import { EditorSession } from './session';

export function EditorScreen(): JSX.Element {
  const session = useMemo(() => new EditorSession(new EditorDocument()), []);
  return (
    <main class="editor">
      <pre>{session.document.text}</pre>
    </main>
  );
}
