import { TICKS_PER_SECOND } from '../../../engine/math/units';
import type { GameEvent } from '../../../engine/model/events';
import type { State } from '../../../engine/model/state';
import { soundsEmittedBy } from '../../../engine/things/emitted';
import { Heard, Hearing, type Listener } from '../../../engine/hearing/hearing';
import { Hums } from '../../../engine/hearing/hums';
import { RoomSize } from '../../../engine/hearing/room-size';
import { EARSHOT } from '../../../engine/hearing/spread';
import type { World } from '../../../engine/world/world';
import { settings } from '../settings/settings';
import { Captions } from './captions';
import { clipOf } from './clips';
import { runningDevice } from './device';
import { Loops, Mixer } from './mixer';
import { setRoomMusic } from './score';
import { reverbOf } from './reverb';
import { builtInSound, loopsOf, type MapFiles, type Sound } from './sounds';

const FEET = [1, 2] as const;
/** Loops are moved and faded once in this many ticks. */
const LOOP_TICKS = 3;
/** One switch may open a hundred doors. Only so many of a tick's sounds are started. */
const MOST_AT_ONCE = 4;

/** All that a room sounds like: the player's body, things that act or hum, its echo and its music. */
export class RoomSounds {
  readonly captions: Captions;
  private readonly mixer = new Mixer();
  private readonly humming = new Loops(this.mixer, 'effects', 0.25);
  private readonly background = new Loops(this.mixer, 'ambience', 1.5);
  private readonly hearing: Hearing;
  private readonly hums: Hums;
  private readonly heard = new Heard();
  private readonly size: RoomSize;
  private readonly loopNamed: (name: string) => Sound;
  /** False until a tick has been heard, and again once the loops have ended. */
  private isSounding = false;
  private steps = 0;
  private ticks = 0;

  constructor(
    private readonly world: World,
    files: MapFiles,
  ) {
    this.loopNamed = loopsOf(world, files);
    this.size = new RoomSize(world);
    this.hearing = new Hearing(world);
    this.hums = new Hums(world, this.hearing);
    this.captions = new Captions(this.hearing, this.hums);
  }

  /** The first call starts the room's sounds loading. */
  afterTick(state: State, listener: Listener, events: readonly GameEvent[]): void {
    if (this.ticks++ === 0) this.loadShortSounds();
    const tendsLoops = this.ticks % LOOP_TICKS === 0;
    const { captions } = settings.peek();
    if (tendsLoops || captions || events.length > 0) this.hearing.listen(listener, state.slots);
    if (events.length > 0) {
      for (const event of events) this.playBody(event);
      this.playThings(events);
    }
    if (tendsLoops) this.tendLoops(state, listener);
    if (captions) this.captions.afterTick(events);
  }

  /** Silence, until the next tick. */
  stop(): void {
    this.endLoops();
    this.mixer.stopAll();
    this.captions.clear();
  }

  endLoops(): void {
    this.humming.stop();
    this.background.stop();
    if (this.isSounding) setRoomMusic(null);
    this.isSounding = false;
  }

  /** These must be ready when their moment comes. A loop can wait until it is in earshot. */
  private loadShortSounds(): void {
    const { columns, things } = this.world;
    const floors = new Set<string>();
    for (const { spans } of columns)
      for (const span of spans) floors.add(span.floorMaterial.footstep);
    const steps = [...floors].flatMap((floor) => FEET.map((foot) => `step-${floor}-${foot}`));
    const ofThings = soundsEmittedBy(things);
    for (const name of ['bump', 'jump', 'land', ...steps, ...ofThings]) clipOf(builtInSound(name));
  }

  private playBody(event: GameEvent): void {
    if (event.type === 'step' || event.type === 'land') {
      const name = `step-${event.footstep}-${FEET[this.steps++ % FEET.length]}`;
      // No two steps are quite alike.
      const rate = 0.94 + Math.random() * 0.12;
      this.mixer.play({
        sound: builtInSound(name),
        group: 'effects',
        volume: 0.7,
        from: null,
        rate,
      });
    }
    if (event.type === 'bump' || event.type === 'jump' || event.type === 'land') {
      this.mixer.play({ sound: builtInSound(event.type), group: 'effects', volume: 1, from: null });
    }
  }

  private playThings(events: readonly GameEvent[]): void {
    const audible: { name: string; from: Heard }[] = [];
    for (const event of events) {
      if (event.type !== 'thing' || !this.hearing.hear(event.thing, EARSHOT, this.heard)) continue;
      audible.push({ name: event.what, from: { ...this.heard } });
    }
    audible.sort((a, b) => b.from.loudness - a.from.loudness);
    for (const { name, from } of audible.slice(0, MOST_AT_ONCE)) {
      this.mixer.play({ sound: builtInSound(name), group: 'effects', volume: from.loudness, from });
    }
  }

  private tendLoops(state: State, listener: Listener): void {
    const { ambience, area } = listener.span;
    const { loudest } = this.hums;
    this.hums.choose(state);
    for (let i = 0; i < loudest.count; i++) {
      const heard = loudest.items[i];
      this.humming.want(heard.thing, this.loopNamed(heard.hum.sound), heard.loudness, heard);
    }
    if (ambience !== 'none')
      this.background.want(ambience, this.loopNamed(`ambience-${ambience}`), 1, null);
    setRoomMusic(area.music === null ? null : this.loopNamed(`score-${area.music}`));
    if (this.isSounding) this.size.update(listener, state.slots);
    else this.size.measure(listener, state.slots);
    this.isSounding = true;
    const device = runningDevice();
    if (device) reverbOf(device).follow(this.size);
    this.humming.fade(LOOP_TICKS / TICKS_PER_SECOND);
    this.background.fade(LOOP_TICKS / TICKS_PER_SECOND);
  }
}
