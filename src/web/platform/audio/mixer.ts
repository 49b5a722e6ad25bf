import { clamp } from '../../../engine/math/units';
import type { Heard } from '../../../engine/hearing/hearing';
import { clipOf } from './clips';
import { runningDevice } from './device';
import type { Sound } from './sounds';
import { Voice, type Cue, type SoundGroup } from './voice';

/** Past this many, a new sound takes the place of the oldest that does not loop. */
const MOST_VOICES = 20;
const MOST_REMEMBERED = 16;

/** Every sound of a room starts here, so this is the one place that knows all that is heard. */
export class Mixer {
  /** Oldest first. */
  private voices: Voice[] = [];

  /** Null if it cannot be played just now. */
  play(cue: Cue): Voice | null {
    const [clip, device] = [clipOf(cue.sound), runningDevice()];
    if (!clip || !device) return null;
    this.voices = this.voices.filter((voice) => voice.isPlaying);
    if (this.voices.length >= MOST_VOICES) {
      const oldest = this.voices.find((voice) => !voice.cue.loops);
      if (!oldest) return null;
      oldest.stop();
    }
    const voice = new Voice(device, clip, cue);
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
  /** How far each had got when it stopped, so that it goes on from there. Oldest first. */
  private readonly played = new Map<unknown, number>();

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
  want(source: unknown, sound: Sound, volume: number, from: Heard | null): void {
    // Asking for a clip also keeps it from being let go.
    if (!clipOf(sound)) return;
    const loop = this.playing.find((loop) => loop.source === source);
    if (loop) {
      loop.wanted = volume;
      loop.voice.set(loop.volume, from);
      return;
    }
    const played = this.played.get(source);
    const voice = this.mixer.play({
      sound,
      group: this.group,
      volume: 0,
      from,
      loops: true,
      played,
    });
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
      else this.end(playing.splice(i, 1)[0]);
    }
  }

  stop(): void {
    for (const loop of this.playing.splice(0)) this.end(loop);
  }

  private end({ source, voice }: Loop): void {
    const { played } = this;
    played.delete(source);
    played.set(source, voice.played);
    if (played.size > MOST_REMEMBERED) played.delete(played.keys().next().value);
    voice.stop();
  }
}
