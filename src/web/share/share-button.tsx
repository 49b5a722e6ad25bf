import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomPlayer } from '../play/room-player';
import { QuietButton } from '../ui/quiet-button';
import type { Shareable } from './make';
import { ShareDialog } from './share-dialog';

/** Shares the open room, and the walk so far if the player has set out. */
export function ShareButton({ player }: { readonly player: RoomPlayer }): JSX.Element {
  const [what, setWhat] = useState<Shareable | null>(null);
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
      {what && <ShareDialog {...what} onClose={() => setWhat(null)} />}
    </>
  );
}
