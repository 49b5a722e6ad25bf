import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Inbox } from './inbox';
import { OpenRoom } from './open-room';
import { followServedRoom } from './served-room';

/** Shows what `roomcast play` serves, and then whatever is dropped. */
export function PlayScreen(): JSX.Element {
  const [leaving] = useState(() => new AbortController());
  const [inbox] = useState(() => new Inbox(leaving.signal));

  useEffect(() => {
    followServedRoom((saved) => (inbox.arrival.value = saved), leaving.signal);
    return (): void => leaving.abort();
  }, []);

  return (
    <main class="play">
      <OpenRoom inbox={inbox} {...inbox.arrival.value} />
    </main>
  );
}
