import { clamp } from '../math/units';
import type { GameEvent } from '../model/events';
import type { Input } from '../model/input';
import { cloneState, type State } from '../model/state';
import { step } from '../sim/step';
import type { World } from '../world/world';
import { InputLog } from './input-log';
import { KeyFrames, restore } from './key-frames';

/** Every input of a game, and enough of its states to reach any tick at once. */
export class Timeline {
  readonly inputs: InputLog;
  readonly keyFrames = new KeyFrames();

  constructor(
    readonly world: World,
    readonly start: State,
  ) {
    this.inputs = new InputLog(start.tick);
    this.keyFrames.add(start);
  }

  /** In ticks. */
  get length(): number {
    return this.inputs.length;
  }

  cutAfter(tick: number): void {
    this.inputs.length = tick;
    this.keyFrames.cutAfter(tick);
  }
}

/** A position on a timeline. Its `state` is changed in place as it moves. */
export class Playhead {
  readonly state: State;

  constructor(readonly timeline: Timeline) {
    this.state = cloneState(timeline.start);
  }

  /** Plays the next tick, which must exist, and gives its input. */
  advance(events?: GameEvent[]): Input {
    const input = this.timeline.inputs.at(this.state.tick);
    step(this.timeline.world, this.state, input, events);
    return input;
  }

  /** Stops at either end. */
  seek(tick: number): void {
    const { state, timeline } = this;
    const goal = clamp(tick, timeline.start.tick, timeline.length);
    const frame = timeline.keyFrames.before(goal);
    if (state.tick > goal || state.tick < frame.tick) restore(frame, state);
    while (state.tick < goal) this.advance();
  }
}
