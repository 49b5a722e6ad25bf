import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { EditorSession } from '../session';
import './text.css';

/** The map's text. CodeMirror is fetched when this is first shown. */
export function TextView({ session }: { readonly session: EditorSession }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const [hasFailed, setFailed] = useState(false);

  useEffect(() => {
    const root = host.current!.shadowRoot ?? host.current!.attachShadow({ mode: 'open' });
    let isWanted = true;
    let unmount: (() => void) | undefined;
    import('./code-editor').then(
      ({ mountCodeEditor }) => isWanted && (unmount = mountCodeEditor(root, session)),
      () => setFailed(true),
    );
    return (): void => {
      isWanted = false;
      unmount?.();
    };
  }, [session]);

  // From outside a shadow root, typing looks like keys pressed on a plain element.
  const keepInside = (event: Event): void => event.stopPropagation();
  // CodeMirror would put a dropped file's text at the cursor, where the page imports it.
  const leaveFilesToPage = (event: DragEvent): void => {
    if (!event.dataTransfer?.files.length) return;
    event.stopPropagation();
    event.preventDefault();
    host.current!.parentElement!.dispatchEvent(
      new DragEvent('drop', { dataTransfer: event.dataTransfer, bubbles: true, cancelable: true }),
    );
  };

  if (hasFailed) return <p role="alert">The text view could not be loaded. Reload the page.</p>;
  return (
    <div class="text-view" ref={host} onKeyDown={keepInside} onDropCapture={leaveFilesToPage} />
  );
}
