import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { QuietButton } from '../ui/quiet-button';
import { Scrubber } from './scrubber';
import { SPEEDS, type Viewer } from './viewer';
import { listenToKeys, type ViewerExits } from './viewer-keys';
import './watch.css';

const ICONS = {
  play: 'M4 2l10 6-10 6z',
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  back: 'M3 3h2v10H3zM13 3v10L6 8z',
  forward: 'M11 3h2v10h-2zM3 3v10l7-5z',
};

interface Props extends ViewerExits {
  readonly viewer: Viewer;
}

/** The controls under a replay. Give it a new `key` with each viewer. */
export function ViewerBar({ viewer, onTakeOver, onClose }: Props): JSX.Element {
  useLayoutEffect(() => listenToKeys(viewer, { onTakeOver, onClose }), []);
  const button = (icon: keyof typeof ICONS, label: string, press: () => void): JSX.Element => (
    <QuietButton class="icon" aria-label={label} title={label} onClick={press}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </QuietButton>
  );
  const playing = viewer.playing.value;
  return (
    <section class="viewer" aria-label="Replay">
      <FailureLine viewer={viewer} />
      <Scrubber viewer={viewer} />
      <div class="transport">
        {button('back', 'One tick back', () => viewer.step(-1))}
        {button(playing ? 'pause' : 'play', playing ? 'Pause' : 'Play', () => viewer.toggle())}
        {button('forward', 'One tick forward', () => viewer.step(1))}
        <select
          aria-label="Speed"
          value={viewer.speed.value}
          onChange={({ currentTarget }) => viewer.setSpeed(Number(currentTarget.value))}
        >
          {SPEEDS.map((speed) => (
            <option value={speed}>{speed}×</option>
          ))}
        </select>
      </div>
      <div class="exits">
        <QuietButton onClick={onTakeOver}>
          <kbd>Enter</kbd> Take over
        </QuietButton>
        <QuietButton onClick={onClose}>
          <kbd>Esc</kbd> Close
        </QuietButton>
      </div>
    </section>
  );
}

/** The failure that was reached last, or else the first to come. */
function FailureLine({ viewer }: { readonly viewer: Viewer }): JSX.Element | null {
  const { failures } = viewer.reel;
  const failure = useComputed(() => {
    const reached = failures.filter(({ tick }) => tick <= viewer.tick.value);
    const latest = reached.at(-1)?.tick;
    return reached.find(({ tick }) => tick === latest) ?? failures.at(0);
  }).value;
  if (!failure) return null;
  const { line, tick, message } = failure;
  return (
    <p class="failure" role="alert">
      <QuietButton onClick={() => viewer.pauseAt(tick)}>
        Line {line}, tick {tick}
      </QuietButton>
      <span>{message}</span>
    </p>
  );
}
