import { clamp } from '../../../engine/math/units';
import type { Heard } from '../../../engine/hearing/hearing';
import { readySound } from './sound-bank';
import type { Howl } from 'howler';
import { settings } from '../settings/settings';

type SoundGroup = 'effects' | 'ambience' | 'music';

/** A sound to be started. */
interface Cue {
  readonly name: string;
  readonly group: SoundGroup;
  readonly volume: number;
  /** Where it comes from, or null if from all around. */
  readonly from: Heard | null;
  readonly loops?: boolean;
  readonly rate?: number;
}

const GROUP_VOLUMES: Readonly<Record<SoundGroup, number>> = { effects: 1, ambience: 0.6, music: 1 };
/** Past this many, a new sound takes the place of the oldest that does not loop. */
const MOST_VOICES = 20;
/** In cells. Nearer sounds are drawn to the front, so that walking over one does not flip it. */
const NEAR = 0.7;
/** Changes smaller than these cannot be heard, and are not passed on. */
const VOLUME_STEP = 0.002;
const DIRECTION_STEP = 0.01;

/** One sound that is playing. */
class Voice {
  private volume = -1;
  private direction = { x: Infinity, y: 0, z: 0 };
  private readonly id: number;

  constructor(
    private readonly howl: Howl,
    readonly cue: Cue,
  ) {
    this.id = howl.play();
    if (cue.loops) howl.loop(true, this.id);
    if (cue.rate) howl.rate(cue.rate, this.id);
    this.set(cue.volume, cue.from);
  }

  get isPlaying(): boolean {
    return this.howl.playing(this.id);
  }

  set(volume: number, from: Heard | null): void {
    const { group } = this.cue;
    const mixed = Math.min(1, volume * GROUP_VOLUMES[group]) * settings.peek()[`${group}Volume`];
    if (Math.abs(mixed - this.volume) > VOLUME_STEP) {
      this.volume = mixed;
      this.howl.volume(mixed, this.id);
    }
    if (from) this.aim(from);
  }

  stop(): void {
    this.howl.stop(this.id);
  }

  /** Howler's listener lags when turned, so it stays still and the sound is placed round it. */
  private aim({ right, ahead, up }: Heard): void {
    const front = ahead + 2 * Math.max(0, NEAR - Math.hypot(right, ahead, up));
    const length = Math.hypot(right, front, up) || 1;
    const x = right / length;
    const y = up / length;
    const z = -front / length;
    const last = this.direction;
    if (Math.hypot(x - last.x, y - last.y, z - last.z) < DIRECTION_STEP) return;
    this.direction = { x, y, z };
    this.howl.pos(x, y, z, this.id);
  }
}

/** Every sound of a room starts here, so this is the one place that knows all that is heard. */
export class Mixer {
  /** Oldest first. */
  private voices: Voice[] = [];

  /** Null if it cannot be played just now. */
  play(cue: Cue): Voice | null {
    const howl = readySound(cue.name);
    if (!howl) return null;
    this.voices = this.voices.filter((voice) => voice.isPlaying);
    if (this.voices.length >= MOST_VOICES) {
      const oldest = this.voices.find((voice) => !voice.cue.loops);
      if (!oldest) return null;
      oldest.stop();
    }
    const voice = new Voice(howl, cue);
    this.voices.push(voice);
    return voice;
  }

  stopAll(): void {
    for (const voice of this.voices.splice(0)) voice.stop();
  }
}

interface Loop {
  readonly source: unknown;
  readonly voice: Voice;
  volume: number;
  wanted: number;
}

/** Sounds that go on while they are wanted, and fade in and out. Each has a source that names it. */
export class Loops {
  private readonly playing: Loop[] = [];

  /** `fadeSeconds` is the time from silence to full volume. */
  constructor(
    private readonly mixer: Mixer,
    private readonly group: SoundGroup,
    private readonly fadeSeconds: number,
  ) {}

  get isSilent(): boolean {
    return this.playing.length === 0;
  }

  /** Starts a loop or keeps it going. It fades out unless this is called before each `fade`. */
  want(source: unknown, name: string, volume: number, from: Heard | null): void {
    const loop = this.playing.find((loop) => loop.source === source);
    if (loop) {
      loop.wanted = volume;
      loop.voice.set(loop.volume, from);
      return;
    }
    if (!readySound(name)) return;
    const voice = this.mixer.play({ name, group: this.group, volume: 0, from, loops: true });
    if (voice) this.playing.push({ source, voice, volume: 0, wanted: volume });
  }

  fade(seconds: number): void {
    const { playing } = this;
    const most = seconds / this.fadeSeconds;
    for (let i = playing.length - 1; i >= 0; i--) {
      const loop = playing[i];
      loop.volume += clamp(loop.wanted - loop.volume, -most, most);
      loop.wanted = 0;
      if (loop.volume > 0) loop.voice.set(loop.volume, null);
      else playing.splice(i, 1)[0].voice.stop();
    }
  }

  stop(): void {
    for (const { voice } of this.playing.splice(0)) voice.stop();
  }
}
