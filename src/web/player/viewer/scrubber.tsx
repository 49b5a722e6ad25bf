import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Mark } from '../../../engine/replay/playback';
import { clockTime } from '../hud/clock-time';
import type { Viewer } from './viewer';

/** More marks than this would only run together. */
const MOST_MARKS = 200;

/** The timeline. Its tick goes from signals straight to the DOM, so the marks are laid out once. */
export function Scrubber({ viewer }: { readonly viewer: Viewer }): JSX.Element {
  const { length, playback, tick } = viewer;
  const marks = useMemo(() => spaced(playback.marks, length / MOST_MARKS), [viewer]);
  const time = useComputed(() => `${clockTime(tick.value)} / ${clockTime(length)}`);
  const spoken = useComputed(() => `${clockTime(tick.value)}, tick ${tick.value} of ${length}`);
  const pin = (kind: string, at: number, label: string): JSX.Element => (
    <li
      class={kind}
      style={{ left: `${(100 * at) / (length || 1)}%` }}
      title={`${clockTime(at)} ${label}`}
      onClick={() => viewer.pauseAt(at)}
    />
  );
  const failedAt = (at: number): string =>
    playback.failures.flatMap(({ tick, message }) => (tick === at ? message : [])).join('\n');
  return (
    <div class="scrubber">
      <ol aria-hidden="true">
        {marks.map((mark) => pin('event', mark.tick, mark.label))}
        {[...new Set(playback.failures.map(({ tick }) => tick))].map((at) =>
          pin('failed', at, failedAt(at)),
        )}
      </ol>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={spoken}
        min={0}
        max={length}
        value={tick}
        onInput={({ currentTarget }) => viewer.pauseAt(currentTarget.valueAsNumber)}
      />
      <p>
        <span class="name">{viewer.name}</span>
        <span>tick {tick}</span>
        <span>{time}</span>
      </p>
    </div>
  );
}

function spaced(marks: readonly Mark[], gap: number): Mark[] {
  const kept: Mark[] = [];
  for (const mark of marks) if (mark.tick - (kept.at(-1)?.tick ?? -gap) >= gap) kept.push(mark);
  return kept;
}
