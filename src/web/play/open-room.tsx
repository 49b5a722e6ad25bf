import type { JSX } from 'preact';
import { ShareButton } from '../share/share-button';
import { FileButton } from '../ui/file-button';
import { guideInWorker, solveRoom } from './ask-solver';
import type { Inbox } from './inbox';
import { MapRequestPanel } from './map-request';
import { Room, type RoomProps } from './room';

/** A room with the solver and sharing, in whose place the player may open a file of their own. */
export function OpenRoom({ inbox, ...props }: RoomProps & { readonly inbox: Inbox }): JSX.Element {
  return (
    <Room
      {...props}
      solve={solveRoom}
      guide={guideInWorker}
      onOpen={(file, world) => {
        inbox.open = { file, world };
        props.onOpen?.(file, world);
      }}
      actions={(player) => <ShareButton player={player} />}
      extras={<FileButton label="Open…" onFiles={(files) => void inbox.receive(files)} />}
    >
      {props.children}
      <MapRequestPanel inbox={inbox} />
    </Room>
  );
}
