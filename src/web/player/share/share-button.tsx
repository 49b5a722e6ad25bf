import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RoomPlayer } from '../loop/room-player';
import { QuietButton } from '../../ui/buttons';
import type { Shareable } from './make';

const MISSING = 'It could not be loaded. Reload the page and try again.';

/** Shares the open room, and the walk so far if the player has set out. */
export function ShareButton({ player }: { readonly player: RoomPlayer }): JSX.Element {
  const [what, setWhat] = useState<Shareable | null>(null);
  const [loaded, setLoaded] = useState<typeof import('./share-dialog') | 'failed'>();
  // Fetched ahead, as a browser lets the link be copied only straight after the click.
  useEffect(() => void import('./share-dialog').then(setLoaded, () => setLoaded('failed')), []);
  useEffect(() => {
    if (what && loaded === 'failed') player.tell('Sharing is not available', MISSING);
  }, [what, loaded]);

  const open = (): void => {
    const { name, text, locate } = player.room!.file;
    const recorder = player.game.value?.recorder;
    const walk = recorder?.isWhole ? recorder.toText() : undefined;
    const hasMoved = walk !== undefined && /^hold .*=/m.test(walk);
    setWhat({ name, map: text, locate, replay: hasMoved ? walk : undefined });
  };
  return (
    <>
      <QuietButton onClick={open}>Share</QuietButton>
      {what && typeof loaded === 'object' && (
        <loaded.ShareDialog {...what} onClose={() => setWhat(null)} />
      )}
    </>
  );
}
