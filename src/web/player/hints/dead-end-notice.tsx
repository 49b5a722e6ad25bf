import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Controls } from '../../platform/input/controls';
import { ActionKey, QuietButton } from '../../ui/buttons';
import { RewindButton } from '../hud/rewind-button';
import type { LiveGame } from '../loop/game';
import type { DeadEnd } from './lookout';

interface Props {
  readonly deadEnd: DeadEnd;
  readonly game: LiveGame;
  readonly controls: Controls;
  /** Called once time has gone back. */
  readonly onRewound: () => void;
}

/** Tells a trapped player so. It takes no focus and no key, and play goes on behind it. */
export function DeadEndNotice({ deadEnd, game, controls, onRewound }: Props): JSX.Element | null {
  const isClosed = useSignal(false);
  /** Undefined while it is being looked for. */
  const safeTick = useSignal<number | null | undefined>(undefined);
  const isWanted = useSignal(false);
  useLayoutEffect(() => {
    let isCurrent = true;
    [isClosed.value, isWanted.value, safeTick.value] = [false, false, undefined];
    void deadEnd.safeTick.then((tick) => isCurrent && (safeTick.value = tick));
    return (): void => void (isCurrent = false);
  }, [deadEnd]);

  // While the notice shows, the rewind key goes straight to the safe moment, as its button does.
  const rewind = game.rewind.value;
  useLayoutEffect(() => {
    const tick = safeTick.value;
    if (typeof tick !== 'number' || isClosed.value) return;
    if (rewind) rewind.time = Math.min(rewind.time, tick);
    else if (isWanted.value) {
      game.view.seek(tick);
      onRewound();
    }
  }, [rewind, safeTick.value, isWanted.value]);

  if (isClosed.value) return null;
  return (
    <section class="dead-end" role="alert">
      <h2>This room cannot be finished from here</h2>
      <p>{deadEnd.reason}.</p>
      <footer>
        {safeTick.value === null ? (
          <RewindButton controls={controls} />
        ) : (
          <QuietButton onClick={() => (isWanted.value = true)}>
            <ActionKey action="rewind" /> Rewind to the last safe moment
          </QuietButton>
        )}
        <QuietButton onClick={() => (isClosed.value = true)}>Close</QuietButton>
      </footer>
    </section>
  );
}
