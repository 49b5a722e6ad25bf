import { clamp } from '../../../engine/math/units';
import type { Heard } from '../../../engine/hearing/hearing';
import type { Mixer, SoundGroup, Voice } from './mixer';
import { readySound } from './sound-bank';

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

  /** Keeps a loop going until the `fade` after next. */
  want(source: unknown, name: string, volume: number, from: Heard | null): void {
    for (const loop of this.playing) {
      if (loop.source !== source) continue;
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
