import type { JSX } from 'preact';
import { useInbox, type Inbox } from '../../player/inbox';
import { OpenRoom } from '../../player/open-room';
import type { FileLocator } from '../../platform/render/picture-files';
import type { TextFile, UnreadFile } from '../../player/room-file';

type ServedFile = (TextFile & { readonly replay?: TextFile }) | UnreadFile;

/** Follows the files that `roomcast play` serves. */
function followServedRoom({ arrival }: Inbox, signal: AbortSignal): void {
  const base = document.querySelector<HTMLMetaElement>('meta[name="roomcast-room"]')?.content;
  if (!base) return;
  const events = new EventSource(`${base}events`);
  let saves = 0;
  events.onmessage = ({ data }: MessageEvent<string>): void => {
    const served = JSON.parse(data) as ServedFile;
    if ('error' in served) return void (arrival.value = { file: served });
    // The query makes the browser fetch a picture again, in case it was what changed.
    const query = `?${saves++}`;
    const locate: FileLocator = (path) =>
      `${base}files/${path.split('/').map(encodeURIComponent).join('/')}${query}`;
    const { name, text, replay } = served;
    arrival.value = { file: { name, text, locate, isEdit: true, isOwn: true }, replay };
  };
  signal.addEventListener('abort', () => events.close());
}

/** Shows what `roomcast play` serves, and then whatever is dropped. */
export function PlayScreen(): JSX.Element {
  const inbox = useInbox(followServedRoom);
  return (
    <main class="play">
      <OpenRoom inbox={inbox} />
    </main>
  );
}
