import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { FileLocator } from '../../platform/render/picture-files';
import { Player } from '../../player/game/player';
import { sourceOf, type GameSource } from '../../player/game/source';
import { OpenRoom } from '../../player/open-room';
import type { Arrival, TextFile, UnreadFile } from '../../player/room-file';

type ServedFile = (TextFile & { readonly replay?: TextFile }) | UnreadFile;

/** Follows the files that `roomcast play` serves. Returns a function that stops it. */
function followServed(onSave: (arrival: Arrival) => void): () => void {
  const base = document.querySelector<HTMLMetaElement>('meta[name="roomcast-room"]')!.content;
  const events = new EventSource(`${base}events`);
  let saves = 0;
  events.onmessage = ({ data }: MessageEvent<string>): void => {
    const served = JSON.parse(data) as ServedFile;
    if ('error' in served) return onSave({ file: served });
    // The query makes the browser fetch a picture again, in case it was what changed.
    const query = `?${saves++}`;
    const locate: FileLocator = (path) =>
      `${base}files/${path.split('/').map(encodeURIComponent).join('/')}${query}`;
    const { name, text, replay } = served;
    onSave({ file: { name, text, locate, isEdit: true, isOwn: true }, replay });
  };
  return (): void => events.close();
}

/** Shows the map or the game that `roomcast play` serves, and then whatever is dropped. */
export function PlayScreen(): JSX.Element {
  const [source, setSource] = useState<GameSource | null>(null);
  useLayoutEffect(() => followServed((arrival) => setSource(sourceOf(arrival))), []);
  return source ? <Player source={source} Room={OpenRoom} /> : <main class="play" />;
}
