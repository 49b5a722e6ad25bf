import type { JSX } from 'preact';
import { Deferred } from '../platform/deferred';
import { guideInWorker, solveRoom } from './ask-solver';
import { Room, type RoomProps } from './room';

const sharing = new Deferred(() => import('./share/share-button'));

/** A room with the solver and sharing. */
export function OpenRoom(props: RoomProps): JSX.Element {
  const ShareButton = sharing.module.value?.ShareButton;
  return (
    <Room
      {...props}
      solve={solveRoom}
      guide={guideInWorker}
      actions={(player) => ShareButton && <ShareButton player={player} />}
    />
  );
}
