import type { JSX } from 'preact';
import { useInbox } from '../../player/inbox';
import { OpenRoom } from '../../player/open-room';
import { followServedRoom } from './served-room';

/** Shows what `roomcast play` serves, and then whatever is dropped. */
export function PlayScreen(): JSX.Element {
  const inbox = useInbox(({ arrival }, leaving) =>
    followServedRoom((saved) => (arrival.value = saved), leaving),
  );

  return (
    <main class="play">
      <OpenRoom inbox={inbox} />
    </main>
  );
}
