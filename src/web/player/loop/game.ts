import { signal } from '@preact/signals';
import type { GameEvent } from '../../../engine/model/events';
import type { Input } from '../../../engine/model/input';
import type { Recorder } from '../../../engine/replay/recorder';
import { thingInReach } from '../../../engine/sim/reach';
import { kindOf } from '../../../engine/things/registry';
import type { Thing } from '../../../engine/world/column';
import type { Seen } from '../../../engine/automap/seen';
import type { Controls } from '../../platform/input/controls';
import { easeRoundJambs } from '../../platform/input/jambs';
import type { Stage } from '../../platform/render/stage';
import { Clock } from './clock';
import { RoomView } from './room-view';
import { TICKS_PER_SECOND } from '../../../engine/math/units';

const DOUBLING_SECONDS = 1.25;
const FASTEST = 32;
const LONGEST_TAP_SECONDS = 0.3;
/** A longer wait between frames is a stall, and must not throw away more than was seen. */
const LONGEST_FRAME_SECONDS = 0.25;

/** After the exit, the eye takes so many ticks to come to rest. */
const EASING_TICKS = 10;

/** One hold of the rewind key: time runs back, at the speed of play at first and then ever faster. */
export class Rewind {
  /** The time at which it began. */
  readonly from: number;
  private heldSeconds = 0;

  /** `time` is in ticks, with a fraction. `last` is a frame's time in milliseconds. */
  constructor(
    public time: number,
    private last: number,
    private readonly earliest = 0,
  ) {
    this.from = time;
  }

  get isTap(): boolean {
    return this.heldSeconds <= LONGEST_TAP_SECONDS;
  }

  runTo(now: number): void {
    const seconds = Math.min((now - this.last) / 1000, LONGEST_FRAME_SECONDS);
    this.last = now;
    this.heldSeconds += seconds;
    const speed = Math.min(2 ** (this.heldSeconds / DOUBLING_SECONDS), FASTEST);
    this.time = Math.max(this.earliest, this.time - seconds * speed * TICKS_PER_SECOND);
  }
}

/** A game that waits is shown still, or with the eye drifting. */
export type Standby = 'still' | 'drift';

/** One room being played: devices -> recorder -> step, and a picture for every frame. */
export class LiveGame {
  readonly view: RoomView;
  readonly rewind = signal<Rewind | null>(null);
  readonly standby = signal<Standby | null>(null);
  readonly recordingIsFull = signal(false);
  /** Called each time that the player reaches the exit. */
  onFinish: () => void = () => undefined;

  /** Called after each tick of play, with the thing that `use` was pressed on. */
  onTick: ((used: Thing | null) => void) | null = null;

  private readonly clock = new Clock();
  private readonly events: GameEvent[] = [];
  /** The ticks just before each move that a tap of rewind takes back. */
  private readonly undoPoints: number[] = [];
  private frameRequest = 0;
  private isStarted = false;
  /** The ticks for which a finished room has still to be drawn. */
  private restlessTicks = 0;
  private driftBegan: number | null = null;

  constructor(
    readonly recorder: Recorder,
    stage: Stage,
    private readonly controls: Controls,
    seen?: Seen,
    /** Part of it was walked by the solver, or by someone else. */
    readonly isBorrowed = false,
  ) {
    this.view = new RoomView(recorder.playhead, stage, seen);
    this.view.requestFrame = (): void => void (this.restlessTicks = EASING_TICKS);
    controls.staysCrouched.value = false;
  }

  /** Begins, or goes on after `stop`. */
  start(): void {
    document.addEventListener('visibilitychange', this.pause);
    this.isStarted = true;
    this.view.stage.onDamage = (): void =>
      this.standby.value ? this.wait(performance.now()) : this.draw();
    this.wake();
  }

  /** Stops time, or with null lets it run. */
  hold(standby: Standby | null): void {
    if (standby === this.standby.peek()) return;
    this.standby.value = standby;
    this.driftBegan = null;
    if (!this.isStarted) return;
    this.pause();
    this.wake();
  }

  stop(): void {
    this.isStarted = false;
    this.pause();
    cancelAnimationFrame(this.frameRequest);
    document.removeEventListener('visibilitychange', this.pause);
    this.view.stage.onDamage = (): void => undefined;
  }

  private readonly pause = (): void => {
    this.clock.pause();
    this.view.silence();
  };

  private wake(): void {
    this.view.requestFrame();
    cancelAnimationFrame(this.frameRequest);
    this.frameRequest = requestAnimationFrame(this.frame);
  }

  /** A still picture is drawn only until its light has settled. */
  private wait(now: number): void {
    const { view } = this;
    const drifts = this.standby.value === 'drift';
    if (drifts) view.drawAdrift(Math.max(0, now - (this.driftBegan ??= now)) / 1000);
    else view.draw(this.clock.fraction);
    if (drifts || !view.stage.settled) this.wake();
  }

  private readonly frame = (now: number): void => {
    if (this.standby.value) return this.wait(now);
    this.frameRequest = requestAnimationFrame(this.frame);
    if (!this.recorder.state.finished) this.view.requestFrame();
    const isDue = this.restlessTicks > 0 || !this.view.stage.settled;
    if (this.controls.isRewinding) this.runBack(now);
    else this.runOn(now);
    if (isDue) this.draw();
  };

  private runOn(now: number): void {
    const { recorder, controls, events } = this;
    const wasFinished = recorder.state.finished;
    this.endRewind();
    for (let due = this.clock.advanceTo(now); due > 0; due--) {
      this.restlessTicks--;
      events.length = 0;
      const input = this.sample();
      const isUsing = this.onTick && input.use && !recorder.state.finished;
      const used = isUsing ? thingInReach(recorder.world, recorder.state) : null;
      recorder.step(input, events);
      this.onTick?.(used);
      this.noteUndoable(events);
      this.view.afterTick(input, events, controls.eased, true);
    }
    this.recordingIsFull.value = recorder.full;
    if (wasFinished || !recorder.state.finished) return;
    // A slow frame may have used up the ticks in which the eye comes to rest.
    this.view.requestFrame();
    queueMicrotask(this.onFinish);
  }

  private noteUndoable(events: readonly GameEvent[]): void {
    const { undoPoints } = this;
    const before = this.recorder.state.tick - 1;
    while ((undoPoints.at(-1) ?? -1) >= before) undoPoints.pop();
    for (const event of events) {
      if (event.type === 'thing' && event.what === kindOf(event.thing).undoable)
        undoPoints.push(before);
    }
  }

  /** A tap goes back to just before the last move that can be undone, such as a push. */
  private endRewind(): void {
    const rewind = this.rewind.peek();
    this.rewind.value = null;
    if (!rewind?.isTap) return;
    const point = this.undoPoints.filter((tick) => tick < rewind.from).at(-1);
    if (point !== undefined && point < this.recorder.state.tick) this.view.seek(point);
  }

  private sample(): Input {
    const input = easeRoundJambs(this.recorder.world, this.recorder.state, this.controls.sample());
    const { readout } = this.view;
    if (!input.use || !readout.note.peek()) return input;
    // A press that turns a page is not played, or a person would say and take it all again.
    readout.turnPage();
    return { ...input, use: 0 };
  }

  private runBack(now: number): void {
    const { clock } = this;
    const { tick, finished } = this.recorder.state;
    const shown = finished ? tick : tick - 1 + clock.fraction;
    const rewind = (this.rewind.value ??= new Rewind(
      shown,
      now,
      this.recorder.timeline.start.tick,
    ));
    rewind.runTo(now);
    this.view.seek(Math.ceil(rewind.time));
    // Play goes on from the very moment that is shown.
    clock.fraction = rewind.time + 1 - Math.ceil(rewind.time);
    clock.pause();
    // Input during a rewind is dropped, or it would all arrive when the rewind ends.
    this.controls.sample();
  }

  private draw(): void {
    this.view.draw(this.clock.fraction, this.rewind.value ? undefined : this.controls.ahead);
  }
}
