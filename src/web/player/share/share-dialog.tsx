import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { unpackGame } from '../../../engine/game/pack';
import { isGame, readGame } from '../../../engine/game/read';
import { cautionsAbout } from '../../../engine/share/cautions';
import { withoutComments } from '../../../engine/share/comments';
import { withoutExtension } from '../room-file';
import { download } from '../../ui/download';
import { makeLink, makePage, type LinkContent, type Shareable } from './make';
import './share.css';

interface Props extends Shareable {
  readonly onClose: () => void;
}

const CONTENTS: readonly (readonly [LinkContent, string])[] = [
  ['room', 'Room only'],
  ['proof', 'With proof'],
  ['walk', 'With my walk'],
];

const FILES = [
  { extension: 'html', label: 'Download a single file', title: 'One HTML file that plays offline' },
  {
    extension: 'zip',
    label: 'Download a zip for hosting',
    title: 'For itch.io, or any static host',
  },
];

/** The text of a map, or those of a game and its rooms. */
function textsIn(map: string): string[] {
  if (!isGame(map)) return [map];
  const { text, files } = unpackGame(map);
  return [
    text,
    ...[...files].flatMap(([path, content]) => (/\.jsonc?$/i.test(path) ? content : [])),
  ];
}

/** Mount it on a click: it opens over the page, makes the link and copies it. */
export function ShareDialog({ onClose, ...what }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const hasComments = useMemo(
    () => textsIn(what.map).some((text) => withoutComments(text) !== text),
    [what.map],
  );
  const game = useMemo(
    () => isGame(what.map) && (readGame(what.map).doc?.game ?? 'game'),
    [what.map],
  );
  const [comments, setComments] = useState(false);
  const [content, setContent] = useState<LinkContent>('room');
  const [link, setLink] = useState('');
  const [making, setMaking] = useState<string | null>(null);
  const [status, setStatus] = useState('');

  useLayoutEffect(() => dialog.current!.showModal(), []);

  useLayoutEffect(() => {
    const linking = new AbortController();
    const { signal } = linking;
    setLink('');
    setStatus(content === 'proof' ? 'Finding a route…' : 'Making the link…');
    const made = makeLink(what, content, { comments }, signal).then((link) => {
      signal.throwIfAborted();
      setLink(link);
      return link;
    });
    copy(made).catch(({ message }: Error) => signal.aborted || setStatus(message));
    return (): void => linking.abort();
  }, [content, comments, what.map, what.replay]);

  /** Call it within a click, even if the link is still being made: Safari refuses a later copy. */
  async function copy(made: Promise<string>): Promise<void> {
    const [text, isWritten] = await Promise.all([made, writeToClipboard(made)]);
    const input = field.current;
    if (!input) return;
    if (!isWritten) {
      input.value = text;
      input.focus();
      input.select();
    }
    // A frame from another site, or a page without HTTPS, may still copy what is selected.
    setStatus(
      isWritten || document.execCommand('copy')
        ? `Copied. The link has ${text.length} characters.`
        : 'The link is ready. Press Copy, or copy the selected text yourself.',
    );
  }

  function saveFile(extension: string): void {
    if (making) return;
    setMaking(extension);
    makePage(what, { comments, asZip: extension === 'zip' })
      .then((file) => download(`${game || withoutExtension(what.name)}.${extension}`, file))
      .finally(() => setMaking(null))
      .catch(({ message }: Error) => setStatus(message));
  }

  return (
    <dialog
      class="share"
      aria-label="Share"
      ref={dialog}
      onClose={onClose}
      // The game and the editor listen to the whole page's keys.
      onKeyDown={(event) => event.currentTarget.open && event.stopPropagation()}
    >
      <h2>Share this {game ? 'game' : 'room'}</h2>
      <div class="choices" role="radiogroup" aria-label="What the link holds">
        {CONTENTS.filter(([value]) => value !== 'walk' || what.replay).map(([value, label]) => (
          <label>
            <input
              type="radio"
              name="content"
              checked={value === content}
              onChange={() => setContent(value)}
            />
            {game && value === 'room' ? 'Game only' : label}
          </label>
        ))}
      </div>
      {hasComments && (
        <label>
          <input type="checkbox" checked={comments} onChange={() => setComments(!comments)} />
          Include the {game ? 'game' : 'map'}'s comments
        </label>
      )}
      <div class="link">
        <input
          ref={field}
          aria-label="Link"
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <button disabled={!link} onClick={() => void copy(Promise.resolve(link))}>
          Copy
        </button>
      </div>
      <p role="status">{status}</p>
      {link &&
        cautionsAbout(link, location.hostname).map((caution) => (
          <p class="caution">{caution} Send the single file instead.</p>
        ))}
      <footer>
        {FILES.map(({ extension, label, title }) => (
          <button title={title} onClick={() => saveFile(extension)}>
            {making === extension ? 'Making the file…' : label}
          </button>
        ))}
        <button onClick={() => dialog.current!.close()}>Close</button>
      </footer>
    </dialog>
  );
}

/** False if the browser refuses. */
async function writeToClipboard(text: Promise<string>): Promise<boolean> {
  const blob = text.then((text) => new Blob([text], { type: 'text/plain' }));
  // The caller hears of a link that could not be made.
  blob.catch(() => undefined);
  try {
    await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    return true;
  } catch {
    return false;
  }
}
