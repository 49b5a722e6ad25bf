import { signal } from '@preact/signals';
import { clamp } from '../../../engine/math/units';
import type { GameEvent } from '../../../engine/model/events';
import type { Playback } from '../../../engine/replay/playback';
import { Playhead } from '../../../engine/replay/timeline';
import { Clock } from '../loop/clock';
import { RoomView } from '../loop/room-view';
import type { Stage } from '../../platform/render/stage';

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8, 16];

/** The plans fill in over several frames, so drawing goes on for this long after a change. */
const LINGER_MS = 300;

/** One replay being watched. While it is paused and the picture has settled, it does no work. */
export class Viewer {
  readonly view: RoomView;
  readonly tick = signal(0);
  readonly playing = signal(true);
  readonly speed = signal(1);
  /** In ticks. */
  readonly length: number;

  /** Is called when it has played to its end. */
  onEnd: () => void = () => undefined;

  /** Several checks may share a tick, so the one that was gone to is remembered. */
  private readonly chosenLine = signal(0);
  private readonly clock = new Clock();
  private frameRequest = 0;
  private drawUntil = 0;
  private isShown = false;

  constructor(
    readonly name: string,
    readonly playback: Playback,
    stage: Stage,
  ) {
    this.length = playback.recorder.timeline.length;
    this.view = new RoomView(new Playhead(playback.recorder.timeline), stage);
    this.view.requestFrame = (): void => this.wake();
  }

  start(): void {
    this.isShown = true;
    document.addEventListener('visibilitychange', this.suspend);
    this.view.stage.onDamage = (): void => {
      // A resize blanks the canvas, and the next frame would be too late.
      this.view.draw(this.clock.fraction);
      this.wake();
    };
    this.wake();
  }

  stop(): void {
    this.isShown = false;
    this.suspend();
    cancelAnimationFrame(this.frameRequest);
    this.frameRequest = 0;
    document.removeEventListener('visibilitychange', this.suspend);
    this.view.stage.onDamage = (): void => undefined;
  }

  /** At the end, it plays again from the start. */
  toggle(): void {
    if (this.playing.value) return this.pause();
    if (this.tick.value === this.length) this.seek(0);
    this.playing.value = true;
    this.wake();
  }

  pause(): void {
    this.playing.value = false;
    this.clock.fraction = 1;
    this.suspend();
    this.wake();
  }

  seek(tick: number): void {
    this.view.seek(tick);
    this.tick.value = this.view.state.tick;
    this.clock.fraction = 1;
    this.wake();
  }

  pauseAt(tick: number): void {
    this.pause();
    this.seek(tick);
  }

  /** The line that was gone to, or else the one that is being played. */
  get presentLine(): number | undefined {
    const { lineTicks, failures } = this.playback;
    const [tick, chosen] = [this.tick.value, this.chosenLine.value];
    if (lineTicks.get(chosen)?.[0] === tick) return chosen;
    const failed = !this.playing.value && failures.find((failure) => failure.tick === tick);
    if (failed) return failed.line;
    const lines = [...lineTicks];
    return (lines.find(([, [, to]]) => to > tick) ?? lines.at(-1))?.[0];
  }

  /** Pauses where a line begins. From one that does nothing, it goes on to the next. */
  goToLine(line: number): void {
    const [found = 0, [from] = [this.length]] =
      [...this.playback.lineTicks].find(([one]) => one >= line) ?? [];
    this.chosenLine.value = found;
    this.pauseAt(from);
  }

  /** A step forward plays the tick, where a seek would skip its messages. */
  step(direction: 1 | -1): void {
    if (direction < 0) return this.pauseAt(this.tick.value - 1);
    this.pause();
    this.playTicks(1);
  }

  setSpeed(speed: number): void {
    this.speed.value = speed;
    this.view.silence();
  }

  shiftSpeed(notches: number): void {
    this.setSpeed(SPEEDS[clamp(SPEEDS.indexOf(this.speed.value) + notches, 0, SPEEDS.length - 1)]);
  }

  /** Takes the place of the viewer of an earlier version of the replay. */
  resumeFrom(before: Viewer): void {
    this.speed.value = before.speed.value;
    this.playing.value = before.playing.value;
    this.seek(before.tick.value);
  }

  private readonly suspend = (): void => {
    this.clock.pause();
    this.view.silence();
  };

  /** Draws again, until the picture has settled. */
  wake(): void {
    this.drawUntil = performance.now() + LINGER_MS;
    if (this.isShown) this.frameRequest ||= requestAnimationFrame(this.frame);
  }

  private readonly frame = (now: number): void => {
    const { view, clock, playing } = this;
    if (playing.value) this.playTicks(clock.advanceTo(now, this.speed.value));
    view.draw(clock.fraction);
    const isNeeded = playing.value || now < this.drawUntil || !view.stage.settled;
    this.frameRequest = isNeeded ? requestAnimationFrame(this.frame) : 0;
  };

  /** Pauses on reaching a failed check, or the end. */
  private playTicks(count: number): void {
    const { state, playhead } = this.view;
    const stop = this.playback.failures.find(({ tick }) => tick > state.tick)?.tick ?? this.length;
    const wasPlaying = this.playing.value;
    const isHeard = wasPlaying && this.speed.value === 1;
    for (let i = 0; i < count && state.tick < stop; i++) {
      const events: GameEvent[] = [];
      const input = playhead.advance(events);
      this.view.afterTick(input, events, input, isHeard);
    }
    this.tick.value = state.tick;
    if (state.tick < stop) return;
    this.playing.value = false;
    this.clock.fraction = 1;
    this.clock.pause();
    // The last tick's sounds, such as the exit's, ring out. Only the loops end.
    this.view.endLoops();
    this.wake();
    if (wasPlaying && !this.playback.failures.some(({ tick }) => tick === stop)) this.onEnd();
  }
}
