import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { cautionsAbout } from '../../engine/share/cautions';
import { withoutExtension } from '../play/room-file';
import { download } from '../ui/download';
import { makeLink, makePage, type Cargo, type Shareable } from './make';
import './share.css';

interface Props extends Shareable {
  readonly onClose: () => void;
}

const CARGOES: readonly (readonly [Cargo, string])[] = [
  ['room', 'Room only'],
  ['proof', 'With proof'],
  ['walk', 'With my walk'],
];

/** Mount it on a click: it opens over the page, makes the link and copies it. */
export function ShareDialog({ onClose, ...what }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const [cargo, setCargo] = useState<Cargo>('room');
  const [link, setLink] = useState('');
  const [status, setStatus] = useState('');

  useLayoutEffect(() => dialog.current!.showModal(), []);

  useLayoutEffect(() => {
    const making = new AbortController();
    const { signal } = making;
    setLink('');
    setStatus(cargo === 'proof' ? 'Finding a route…' : 'Making the link…');
    makeLink(what, cargo, signal).then(
      (made) => signal.aborted || setLink(made),
      ({ message }: Error) => signal.aborted || setStatus(message),
    );
    return (): void => making.abort();
  }, [cargo, what.map, what.replay]);

  useEffect(() => void (link && copy()), [link]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setStatus(`Copied. The link has ${link.length} characters.`);
    } catch {
      setStatus('The link is ready. Press Copy, or select it and copy it.');
    }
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
      <h2>Share this room</h2>
      <div class="cargoes" role="radiogroup" aria-label="What the link holds">
        {CARGOES.filter(([value]) => value !== 'walk' || what.replay).map(([value, label]) => (
          <label>
            <input
              type="radio"
              name="cargo"
              checked={value === cargo}
              onChange={() => setCargo(value)}
            />
            {label}
          </label>
        ))}
      </div>
      <div class="link">
        <input
          aria-label="Link"
          readOnly
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <button disabled={!link} onClick={() => void copy()}>
          Copy
        </button>
      </div>
      <p role="status">{status}</p>
      {link &&
        cautionsAbout(link, location.hostname).map((caution) => (
          <p class="caution">{caution} Send the single file instead.</p>
        ))}
      <footer>
        <SingleFileButton what={what} onFault={setStatus} />
        <button onClick={() => dialog.current!.close()}>Close</button>
      </footer>
    </dialog>
  );
}

interface SingleFileProps {
  readonly what: Shareable;
  readonly onFault: (message: string) => void;
}

function SingleFileButton({ what, onFault }: SingleFileProps): JSX.Element {
  const [isBusy, setBusy] = useState(false);
  const save = (): void => {
    if (isBusy) return;
    setBusy(true);
    makePage(what)
      .then((html) => download(`${withoutExtension(what.name)}.html`, html))
      .finally(() => setBusy(false))
      .catch(({ message }: Error) => onFault(message));
  };
  return (
    <button title="One HTML file that plays offline" onClick={save}>
      {isBusy ? 'Making the file…' : 'Download a single file'}
    </button>
  );
}
