import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { LINE_END } from '../../../engine/map/text';
import { MAP_MARGIN } from '../../../engine/replay/lines';
import type { Viewer } from './viewer';

interface Props {
  readonly viewer: Viewer;
  readonly text: string;
  readonly onLine: (line: number) => void;
  /** Whether a click on a thing adds a check. */
  readonly takesChecks: boolean;
}

/** Of a longer script, only the page that holds the present line is shown. */
const LINES_A_PAGE = 1000;

/** A script's lines beside the picture. The present one is marked, and a click on another goes there. */
export function ScriptPane({ viewer, text, onLine, takesChecks }: Props): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const lines = useMemo(
    () =>
      text
        .trimEnd()
        .split(LINE_END)
        .flatMap((words, i) => (words.startsWith(MAP_MARGIN) ? [] : { words, line: i + 1 })),
    [text],
  );
  const present = useComputed(() => viewer.presentLine).value;
  const first = Math.max(
    0,
    lines.findIndex(({ line }) => line === present),
  );
  const from = first - (first % LINES_A_PAGE);
  const failed = new Set(viewer.playback.failures.map(({ line }) => line));

  useLayoutEffect(() => {
    const [pane, row] = [list.current!, list.current!.querySelector<HTMLElement>('[aria-current]')];
    // `scrollIntoView` would also move a page that shows the game in a frame.
    const top = row ? row.offsetTop - pane.scrollTop : 0;
    if (row && (top < 0 || top + row.offsetHeight > pane.clientHeight))
      pane.scrollTop += top - pane.clientHeight / 3;
  }, [present]);

  return (
    <section class="script" aria-label="Script">
      <ol ref={list}>
        {lines.slice(from, from + LINES_A_PAGE).map(({ words, line }) => (
          <li
            key={line}
            class={failed.has(line) ? 'failed' : /^\s*#/.test(words) ? 'comment' : undefined}
          >
            <button
              aria-current={line === present || undefined}
              // The viewer's keys would otherwise press it again.
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => onLine(line)}
            >
              <small>{line}</small> {words}
            </button>
          </li>
        ))}
      </ol>
      {takesChecks && <p>Click a thing in the picture to add a check.</p>}
    </section>
  );
}
