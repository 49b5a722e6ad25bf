import type { JSX } from 'preact';
import { ShareButton } from './share/share-button';
import { guideInWorker, solveRoom } from './ask-solver';
import { Room, type RoomProps } from './room';

/** A room with the solver and sharing. */
export function OpenRoom(props: RoomProps): JSX.Element {
  return (
    <Room
      {...props}
      solve={solveRoom}
      guide={guideInWorker}
      actions={(player) => <ShareButton player={player} />}
    />
  );
}
