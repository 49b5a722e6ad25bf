import type { GameEvent } from '../../engine/model/events';
import type { Recorder } from '../../engine/replay/recorder';
import type { Camera } from '../../engine/view/camera';
import { FollowCamera } from '../../engine/view/follow';
import { EventSounds } from '../audio/event-sounds';
import type { Controls } from '../input/controls';
import type { Stage } from '../render/stage';
import { Clock } from './clock';

/** One room being played: devices -> recorder -> step, and a picture for every frame. */
export class Game {
  /** Called after each frame is drawn, for whatever is shown over it. */
  onFrame: (camera: Camera) => void = () => undefined;

  private readonly clock = new Clock();
  private readonly follow: FollowCamera;
  private readonly sounds: EventSounds;
  private readonly events: GameEvent[] = [];
  private readonly listeners = new AbortController();
  private frameRequest = 0;

  constructor(
    readonly recorder: Recorder,
    private readonly stage: Stage,
    private readonly controls: Controls,
  ) {
    this.follow = new FollowCamera(recorder.world, recorder.state, stage.lens);
    this.sounds = new EventSounds(recorder.world);
    const { signal } = this.listeners;
    document.addEventListener('visibilitychange', () => this.clock.pause(), { signal });
    stage.onDamage = (): void => this.draw();
    this.frameRequest = requestAnimationFrame(this.frame);
  }

  stop(): void {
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
    recorder.step(controls.sample(), events);
    this.follow.afterTick(recorder.state, events, controls.eased);
    for (const event of events) this.sounds.play(event);
  }

  private draw(): void {
    const { world, state } = this.recorder;
    const camera = this.follow.place(state, this.clock.fraction, this.controls.ahead);
    this.stage.draw(world, state, camera);
    this.onFrame(camera);
  }
}
