import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { QuietButton } from '../../ui/buttons';
import { Select } from '../../ui/fields';
import { ScriptPane } from './script-pane';
import { Scrubber } from './scrubber';
import { useTestWriter } from './use-test-writer';
import type { ViewerHost, Watched } from './host';
import { SPEEDS, type Viewer } from './viewer';
import './viewer.css';
import { TICKS_PER_SECOND } from '../../../engine/math/units';
import { belongsToPage } from '../../platform/input/keyboard';

const LEAP_TICKS = 5 * TICKS_PER_SECOND;

interface Props {
  readonly player: ViewerHost;
  readonly watching: Watched;
}

/** Returns a function that stops listening. The help's list of these keys is `VIEWER_KEYS`. */
function listenToKeys(viewer: Viewer, onTakeOver: () => void, onClose: () => void): () => void {
  const move = (direction: 1 | -1, { shiftKey }: KeyboardEvent): void =>
    shiftKey ? viewer.seek(viewer.tick.value + direction * LEAP_TICKS) : viewer.step(direction);
  const handlers: Partial<Record<string, (event: KeyboardEvent) => void>> = {
    Space: ({ repeat }) => void (repeat || viewer.toggle()),
    ArrowLeft: (event) => move(-1, event),
    ArrowRight: (event) => move(1, event),
    ArrowDown: () => viewer.shiftSpeed(-1),
    ArrowUp: () => viewer.shiftSpeed(1),
    Home: () => viewer.seek(0),
    End: () => viewer.pauseAt(viewer.length),
    Enter: onTakeOver,
    Escape: onClose,
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const handler = handlers[event.code];
    if (!handler || event.ctrlKey || event.metaKey || event.altKey || belongsToPage(event)) return;
    event.preventDefault();
    handler(event);
  };
  addEventListener('keydown', onKeyDown);
  return (): void => removeEventListener('keydown', onKeyDown);
}

const ICONS = {
  play: 'M4 2l10 6-10 6z',
  pause: 'M3 2h4v12H3zM9 2h4v12H9z',
  back: 'M3 3h2v10H3zM13 3v10L6 8z',
  forward: 'M11 3h2v10h-2zM3 3v10l7-5z',
};

/** The controls under a replay, and its lines beside it. Give it a new `key` with each viewer. */
export function ViewerBar({ player, watching }: Props): JSX.Element {
  const { viewer, replay, parts } = watching;
  const { part = 0 } = replay;
  const isScript = viewer.playback.lineTicks.size > 0 && !replay.isRoute;
  const writer = useTestWriter(player, watching, isScript);
  const onTakeOver = (): void => player.askToTakeOver();
  const onClose = (): void => void player.closeViewer();
  const showPart = (part: number, line?: number): void =>
    void player.watchAnother({ ...replay, part, line });
  const onLine = (line: number): void => {
    const holder = parts.findIndex(
      ({ commands, next }) => !next || (commands.at(-1)?.line ?? 0) >= line,
    );
    if (holder === part) viewer.goToLine(line);
    else showPart(holder, line);
  };
  viewer.onEnd = (): void => void (part + 1 < parts.length && showPart(part + 1));
  useLayoutEffect(() => listenToKeys(viewer, onTakeOver, onClose), []);
  const button = (icon: keyof typeof ICONS, label: string, press: () => void): JSX.Element => (
    <QuietButton class="icon" aria-label={label} title={label} onClick={press}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </QuietButton>
  );
  const playing = viewer.playing.value;
  return (
    <>
      {isScript && (
        <ScriptPane
          viewer={viewer}
          text={replay.text}
          onLine={onLine}
          takesChecks={!import.meta.env.IS_EXPORT}
        />
      )}
      <section class="viewer" aria-label="Replay">
        <Failures viewer={viewer} />
        <Scrubber viewer={viewer} />
        <div class="transport field-control">
          {button('back', 'One tick back', () => viewer.step(-1))}
          {button(playing ? 'pause' : 'play', playing ? 'Pause' : 'Play', () => viewer.toggle())}
          {button('forward', 'One tick forward', () => viewer.step(1))}
          <Select
            isQuiet
            aria-label="Speed"
            options={SPEEDS.map((speed) => [speed, `${speed}×`])}
            value={viewer.speed.value}
            onChange={(speed) => viewer.setSpeed(speed)}
          />
          {parts.length > 1 && (
            <Select
              isQuiet
              aria-label="Room"
              options={parts.map(({ room }, i) => [i, room!.file])}
              value={part}
              onChange={showPart}
            />
          )}
        </div>
        <div class="exits">
          {isScript && (
            <QuietButton class="authoring" onClick={() => player.downloadRecording()}>
              Download
            </QuietButton>
          )}
          {!isScript && !import.meta.env.IS_EXPORT && (
            <QuietButton class="authoring" disabled={writer.isBusy} onClick={writer.write}>
              {writer.isBusy ? 'Writing…' : 'Write a test'}
            </QuietButton>
          )}
          <QuietButton onClick={onTakeOver}>
            <kbd>Enter</kbd> Take over
          </QuietButton>
          <QuietButton onClick={onClose}>
            <kbd>Esc</kbd> Close
          </QuietButton>
        </div>
      </section>
    </>
  );
}

/** The failures of the last tick with any that was reached, or else of the first to come. */
function Failures({ viewer }: { readonly viewer: Viewer }): JSX.Element | null {
  const { failures } = viewer.playback;
  const at = useComputed(() => {
    const reached = failures.filter(({ tick }) => tick <= viewer.tick.value);
    return (reached.at(-1) ?? failures.at(0))?.tick;
  }).value;
  if (at === undefined) return null;
  return (
    <div class="failures" role="alert">
      {failures
        .filter(({ tick }) => tick === at)
        .map(({ line, message }) => (
          <p class="failure">
            <QuietButton onClick={() => viewer.pauseAt(at)}>
              Line {line}, tick {at}
            </QuietButton>
            <span>{message}</span>
          </p>
        ))}
    </div>
  );
}
