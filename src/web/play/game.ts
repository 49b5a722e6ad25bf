import type { GameEvent } from '../../engine/model/events';
import type { Recorder } from '../../engine/replay/recorder';
import type { Camera } from '../../engine/view/camera';
import { FollowCamera } from '../../engine/view/follow';
import { Seen } from '../../engine/view/plan/seen';
import { Surveyor } from '../../engine/view/plan/surveyor';
import { RoomSounds } from '../audio/room-sounds';
import type { Controls } from '../input/controls';
import type { Stage } from '../render/stage';
import { Clock } from './clock';
import { Readout } from './hud/readout';

type Watcher = (camera: Camera) => void;

/** One room being played: devices -> recorder -> step, and a picture for every frame. */
export class Game {
  readonly seen = new Seen();
  readonly readout: Readout;

  private readonly clock = new Clock();
  private readonly follow: FollowCamera;
  private readonly sounds: RoomSounds;
  private readonly surveyor: Surveyor;
  private watchers: readonly Watcher[] = [];
  /** The ticks in which a thing did something. */
  private busyTicks = 0;
  private readonly events: GameEvent[] = [];
  private readonly listeners = new AbortController();
  private frameRequest = 0;

  constructor(
    readonly recorder: Recorder,
    private readonly stage: Stage,
    private readonly controls: Controls,
  ) {
    this.follow = new FollowCamera(recorder.world, recorder.state, stage.lens);
    this.sounds = new RoomSounds(recorder.world);
    this.surveyor = new Surveyor(recorder.world, this.seen);
    this.readout = new Readout(recorder);
    const { signal } = this.listeners;
    const pause = (): void => {
      this.clock.pause();
      this.sounds.stop();
    };
    document.addEventListener('visibilitychange', pause, { signal });
    stage.onDamage = (): void => this.draw();
    this.frameRequest = requestAnimationFrame(this.frame);
  }

  get camera(): Camera {
    return this.follow.camera;
  }

  /** Goes up whenever a plan of the room may have changed. */
  get news(): number {
    return this.seen.version + this.busyTicks;
  }

  /** Calls back after each frame, for whatever is shown over it. Returns the way to stop. */
  watch(watcher: Watcher): () => void {
    this.watchers = [...this.watchers, watcher];
    return (): void => void (this.watchers = this.watchers.filter((other) => other !== watcher));
  }

  stop(): void {
    this.sounds.stop();
    cancelAnimationFrame(this.frameRequest);
    this.listeners.abort();
    this.stage.onDamage = (): void => undefined;
  }

  private readonly frame = (now: number): void => {
    this.frameRequest = requestAnimationFrame(this.frame);
    for (let due = this.clock.advanceTo(now); due > 0; due--) this.tick();
    this.draw();
  };

  private tick(): void {
    const { recorder, controls, events } = this;
    events.length = 0;
    const { state } = recorder;
    const input = controls.sample();
    const wasBusy = state.awake.length + state.signalled.length > 0;
    recorder.step(input, events);
    if (wasBusy || events.some(isOfThing)) this.busyTicks++;
    this.follow.afterTick(state, events, controls.eased);
    this.readout.afterTick(events, input.use === 1);
    this.sounds.afterTick(state, this.camera, events);
  }

  private draw(): void {
    const { world, state } = this.recorder;
    const camera = this.follow.place(state, this.clock.fraction, this.controls.ahead);
    this.stage.draw(world, state, camera);
    this.surveyor.look(camera, state.slots);
    for (const watcher of this.watchers) watcher(camera);
  }
}

function isOfThing(event: GameEvent): boolean {
  return event.type === 'thing';
}
