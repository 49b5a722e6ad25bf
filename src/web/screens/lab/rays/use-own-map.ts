import { useEffect, useState } from 'preact/hooks';
import { loadMap } from '../../../../engine/map/load';
import type { Problem } from '../../../../engine/map/problem';
import { readLink } from '../../../../engine/share/link';
import type { World } from '../../../../engine/world/world';
import { receiveMap } from '../../../player/import/receive';
import { payloadOf } from '../../../player/lab-link';

interface Notice {
  readonly text: string;
  readonly file?: string;
  readonly problems?: readonly Problem[];
}

interface OwnMap {
  readonly world: World | null;
  readonly notice: Notice | null;
  /** True until the address's map has been read. */
  readonly isOpening: boolean;
  readonly receive: (input: readonly File[] | string) => Promise<void>;
}

/** The visitor's map: from the address, or dropped, pasted or picked. A faulty one changes nothing. */
export function useOwnMap(payload: string, onArrival: (payload: string) => void): OwnMap {
  const [world, setWorld] = useState<World | null>(null);
  const [notice, setNotice] = useState<Notice | null>(null);
  const [isOpening, setOpening] = useState(payload !== '');

  function load(file: string, text: string): World | null {
    const { world, problems } = loadMap(text);
    if (!world) setNotice({ text: `${file} cannot be shown.`, file, problems });
    return world;
  }

  async function receive(input: readonly File[] | string): Promise<void> {
    const map = await receiveMap(input);
    const world = map && load(map.name, map.text);
    if (!world) return;
    const payload = await payloadOf(world, map.text);
    const notes = payload
      ? map.notes
      : [...map.notes, 'This map is too large to be kept in the address.'];
    setNotice(notes.length > 0 ? { text: notes.join(' ') } : null);
    setWorld(world);
    onArrival(payload);
  }

  useEffect(() => {
    if (payload) {
      void readLink(payload)
        .then(({ map }) => setWorld(load("The address's map", map)))
        .catch(({ message }: Error) => setNotice({ text: message }))
        .finally(() => setOpening(false));
    }
    const leaving = new AbortController();
    const { signal } = leaving;
    const onDrop = (event: DragEvent): void => {
      event.preventDefault();
      void receive([...(event.dataTransfer?.files ?? [])]);
    };
    const onPaste = ({ target, clipboardData }: ClipboardEvent): void => {
      if (target instanceof Element && target.closest('dialog')) return;
      // A spreadsheet copies a picture of the cells along with their text.
      const files = [...(clipboardData?.files ?? [])].filter(({ type }) => type !== 'image/png');
      const text = clipboardData?.getData('text/plain') ?? '';
      void receive(files.length === 0 && text.trim() !== '' ? text : files);
    };
    addEventListener('dragover', (event) => event.preventDefault(), { signal });
    addEventListener('drop', onDrop, { signal });
    addEventListener('paste', onPaste, { signal });
    return (): void => leaving.abort();
  }, []);

  return { world, notice, isOpening, receive };
}
