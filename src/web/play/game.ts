import { signal } from '@preact/signals';
import type { GameEvent } from '../../engine/model/events';
import type { Recorder } from '../../engine/replay/recorder';
import type { Seen } from '../../engine/view/plan/seen';
import type { Controls } from '../input/controls';
import type { Stage } from '../render/stage';
import { Clock } from './clock';
import { Rewind } from './rewind';
import { RoomView } from './room-view';

/** One room being played: devices -> recorder -> step, and a picture for every frame. */
export class Game {
  readonly view: RoomView;
  readonly rewind = signal<Rewind | null>(null);
  readonly recordingIsFull = signal(false);
  /** Called each time that the player reaches the exit. */
  onFinish: () => void = () => undefined;

  private readonly clock = new Clock();
  private readonly events: GameEvent[] = [];
  private frameRequest = 0;

  constructor(
    readonly recorder: Recorder,
    stage: Stage,
    private readonly controls: Controls,
    seen?: Seen,
  ) {
    this.view = new RoomView(recorder.playhead, stage, seen);
  }

  /** Begins, or goes on after `stop`. */
  start(): void {
    document.addEventListener('visibilitychange', this.pause);
    this.view.stage.onDamage = (): void => this.draw();
    this.frameRequest = requestAnimationFrame(this.frame);
  }

  stop(): void {
    this.pause();
    cancelAnimationFrame(this.frameRequest);
    document.removeEventListener('visibilitychange', this.pause);
    this.view.stage.onDamage = (): void => undefined;
  }

  private readonly pause = (): void => {
    this.clock.pause();
    this.view.hush();
  };

  private readonly frame = (now: number): void => {
    this.frameRequest = requestAnimationFrame(this.frame);
    if (this.controls.isRewinding) this.runBack(now);
    else this.runOn(now);
    this.draw();
  };

  private runOn(now: number): void {
    const { recorder, controls, events } = this;
    const wasFinished = recorder.state.finished;
    this.rewind.value = null;
    for (let due = this.clock.advanceTo(now); due > 0; due--) {
      events.length = 0;
      const input = controls.sample();
      recorder.step(input, events);
      this.view.afterTick(input, events, controls.eased, true);
    }
    this.recordingIsFull.value = recorder.full;
    if (recorder.state.finished && !wasFinished) queueMicrotask(this.onFinish);
  }

  private runBack(now: number): void {
    const { clock } = this;
    const { tick, finished } = this.recorder.state;
    const shown = finished ? tick : tick - 1 + clock.fraction;
    const rewind = (this.rewind.value ??= new Rewind(shown, now));
    rewind.runTo(now);
    this.view.seek(Math.ceil(rewind.time));
    // Play goes on from the very moment that is shown.
    clock.fraction = rewind.time + 1 - Math.ceil(rewind.time);
    clock.pause();
    // What the devices say meanwhile is dropped, or it would all arrive on letting go.
    this.controls.sample();
  }

  private draw(): void {
    this.view.draw(this.clock.fraction, this.rewind.value ? undefined : this.controls.ahead);
  }
}
