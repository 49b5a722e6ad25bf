import type { JSX } from 'preact';
import type { Controls } from '../../platform/input/controls';
import { QuietButton } from '../../ui/buttons';
import { ActionKey } from '../../ui/action-buttons';

/** Rewinds for as long as it is held, by a pointer or, when it has the focus, by Space or Enter. */
export function RewindButton({ controls }: { readonly controls: Controls }): JSX.Element {
  const letGo = (): void => void (controls.holdsRewind = false);
  return (
    <QuietButton
      class="hold"
      onPointerDown={({ currentTarget, pointerId }) => {
        currentTarget.setPointerCapture(pointerId);
        controls.holdsRewind = true;
      }}
      onKeyDown={({ code }) => (controls.holdsRewind = code === 'Space' || code === 'Enter')}
      onLostPointerCapture={letGo}
      onKeyUp={letGo}
      onBlur={letGo}
      onContextMenu={(event) => event.preventDefault()}
    >
      <ActionKey action="rewind" /> Rewind
    </QuietButton>
  );
}
