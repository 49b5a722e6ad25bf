import type { JSX } from 'preact';
import type { Controls } from '../../platform/input/controls';
import { QuietButton } from '../../ui/buttons';
import { ActionKey } from '../../ui/action-buttons';
import { RewindButton } from '../hud/rewind-button';
import type { Lookout } from './lookout';

interface Props {
  readonly lookout: Lookout;
  readonly controls: Controls;
}

/** Tells a trapped player so. It takes no focus, and play goes on behind it. */
export function DeadEndNotice({ lookout, controls }: Props): JSX.Element | null {
  const notice = lookout.notice.value;
  if (!notice) return null;
  return (
    <section class="dead-end" role="alert">
      <h2>This room cannot be finished from here</h2>
      <p>{notice.reason}.</p>
      <footer>
        {notice.offersRewind ? (
          <QuietButton onClick={() => void lookout.goBack()}>
            <ActionKey action="rewind" /> Rewind to the last safe moment
          </QuietButton>
        ) : (
          <RewindButton controls={controls} />
        )}
        <QuietButton onClick={() => (lookout.notice.value = null)}>Close</QuietButton>
      </footer>
    </section>
  );
}
