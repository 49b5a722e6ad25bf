import type { GameEvent } from '../../../engine/model/events';
import type { Input } from '../../../engine/model/input';
import type { State } from '../../../engine/model/state';
import type { Playhead } from '../../../engine/replay/timeline';
import type { Camera } from '../../../engine/cast/camera';
import { FollowCamera, type Glance } from '../../../engine/cast/follow-camera';
import { Seen } from '../../../engine/automap/seen';
import type { SightTracer } from '../../../engine/automap/sight-tracer';
import type { World } from '../../../engine/world/world';
import type { Captions } from '../../platform/audio/captions';
import type { RoomSounds } from '../../platform/audio/room-sounds';
import { Deferred } from '../../platform/deferred';
import type { Stage } from '../../platform/render/stage';
import { drift, HeadBob } from './camera-motion';
import { Wake } from './wake';
import { RIPPLE_TICKS } from '../../platform/render/frame';
import type { Hint } from '../hints/hint';
import { Readout } from '../hud/readout';

const audio = new Deferred(() => import('../../platform/audio/room-sounds'));
const sight = new Deferred(() => import('../../../engine/automap/sight-tracer'));

type Watcher = (camera: Camera) => void;

/** A seek replays this many ticks, to find the ripples, and the height of an eye that is easing. */
const RUN_UP_TICKS = RIPPLE_TICKS;

/** All that is seen and heard of the state at a playhead, whoever moves it: a player or a replay. */
export class RoomView {
  readonly world: World;
  readonly state: State;
  readonly readout: Readout;
  /** Asks for another frame. A paused viewer and a finished game draw only on request. */
  requestFrame: () => void = () => undefined;

  hint: Hint | null = null;

  private readonly follow: FollowCamera;
  private madeSounds: RoomSounds | undefined;
  private sightTracer: SightTracer | undefined;
  private readonly wake = new Wake();
  private readonly bob = new HeadBob();
  private readonly watchers = new Set<Watcher>();
  /** Counts the seeks, and the ticks in which a thing did something. */
  private changes = 0;
  private wasBusy = false;

  constructor(
    readonly playhead: Playhead,
    readonly stage: Stage,
    readonly seen = new Seen(),
  ) {
    const world = (this.world = playhead.timeline.world);
    const state = (this.state = playhead.state);
    this.follow = new FollowCamera(world, state, stage.lens);
    this.readout = new Readout(world, state);
  }

  get camera(): Camera {
    return this.follow.camera;
  }

  get captions(): Captions | undefined {
    return this.sounds?.captions;
  }

  /** The room is silent until the code for its sounds has come. */
  private get sounds(): RoomSounds | undefined {
    const module = audio.module.value;
    return (this.madeSounds ??= module
      ? new module.RoomSounds(this.world, this.stage.pictures)
      : undefined);
  }

  /** Goes up whenever a plan of the room may have changed. */
  get planVersion(): number {
    return this.seen.version + this.changes;
  }

  /** Calls back after each frame, for whatever is shown over it. Returns a function that stops it. */
  watch(watcher: Watcher): () => void {
    this.watchers.add(watcher);
    this.requestFrame();
    return (): void => void this.watchers.delete(watcher);
  }

  /** `eased` is the part of the input's turn that has not been shown yet. */
  afterTick(input: Input, events: readonly GameEvent[], eased: Glance, isHeard: boolean): void {
    const { state } = this;
    if (this.wasBusy || events.some(({ type }) => type === 'thing')) this.changes++;
    this.wasBusy = state.awake.length + state.signalled.length > 0;
    this.follow.afterTick(state, events, eased);
    this.stirWater();
    this.readout.afterTick(events, input.use === 1);
    if (isHeard) this.sounds?.afterTick(state, this.camera, events);
  }

  /** Goes to a tick in silence. The camera arrives as in play, so it can be placed within that tick. */
  seek(tick: number): void {
    const { playhead, follow, state } = this;
    const goal = Math.min(tick, playhead.timeline.length);
    playhead.seek(goal - RUN_UP_TICKS);
    follow.jumpTo(state);
    this.wake.clear();
    while (state.tick < goal) {
      const events: GameEvent[] = [];
      const input = playhead.advance(events);
      follow.afterTick(state, events, input);
      this.stirWater();
    }
    this.changes++;
    this.wasBusy = true;
    this.hint = null;
    this.readout.afterSeek();
    this.silence();
  }

  /** Draws a fraction of the way through the last tick, plus a glance not yet ticked. */
  draw(fraction: number, unticked?: Glance): void {
    const { world, state } = this;
    const camera = this.follow.place(state, fraction, unticked);
    camera.eye -= this.bob.dipAt(camera, state.player.arc === 0);
    camera.hintLights = this.hint?.at(state.tick + fraction);
    this.stage.draw(world, state, camera, this.wake.ripples);
    const tracing = sight.module.peek();
    if (tracing) this.sightTracer ??= new tracing.SightTracer(world, this.seen);
    this.sightTracer?.look(camera, state.slots);
    for (const watcher of this.watchers) watcher(camera);
  }

  /** Draws the room as a backdrop. What it shows does not count as seen. */
  drawAdrift(seconds: number): void {
    const camera = { ...this.follow.place(this.state, 1), hintLights: undefined };
    drift(camera, seconds);
    this.stage.draw(this.world, this.state, camera);
  }

  endLoops(): void {
    this.madeSounds?.endLoops();
  }

  /** Stops all sound until the next tick that is heard. */
  silence(): void {
    this.madeSounds?.stop();
  }

  private stirWater(): void {
    const { world, state } = this;
    this.wake.afterTick(world, state, this.follow.placeOnCompass(state.player));
  }
}
