import type { Heard } from '../../../engine/hearing/hearing';
import { settings } from '../settings/settings';
import type { Clip } from './clips';
import type { Device } from './howler';
import { reverbOf } from './reverb';
import type { Sound } from './sounds';

export type SoundGroup = 'effects' | 'ambience' | 'music';

/** A sound to be started. */
export interface Cue {
  readonly sound: Sound;
  /** Effects happen in the room, and so have its echo. */
  readonly group: SoundGroup;
  readonly volume: number;
  /** Where it comes from, or null if from all around. */
  readonly from: Heard | null;
  readonly loops?: boolean;
  readonly rate?: number;
  /** How many seconds of a loop have been played already. */
  readonly played?: number;
}

const GROUP_VOLUMES: Readonly<Record<SoundGroup, number>> = { effects: 1, ambience: 0.6, music: 1 };
/** Recordings are often far louder than the game, so a map's own are turned down to these levels. */
const LOUDEST: Readonly<Record<SoundGroup, number>> = {
  effects: 0.12,
  ambience: 0.06,
  music: 0.05,
};
/** In cells. Nearer sounds are drawn to the front, so that walking over one does not flip it. */
const NEAR = 0.7;
/** In cells. Up to here, a sound has more echo the further off it is. */
const FAR = 8;
const MUFFLED_HERTZ = 300;
/** The time constant with which a change is followed, so that none clicks. */
const EASING_SECONDS = 0.03;
/** Changes smaller than these cannot be heard, and are not passed on. */
const VOLUME_STEP = 0.002;
const STEP = 0.01;

/** One shut door leaves what is below about 900 Hz, and each further one less. */
const cutoffFor = (clearness: number, sampleRate: number): number =>
  MUFFLED_HERTZ + (sampleRate / 2 - MUFFLED_HERTZ) * clearness ** 3;

/** An `AudioParam` that starts at its first value, and eases to each later one. */
class Dial {
  private value: number | null = null;

  constructor(
    private readonly context: AudioContext,
    private readonly param: AudioParam,
    private readonly step: number,
  ) {}

  set(value: number): void {
    if (this.value === null) this.param.value = value;
    else if (Math.abs(value - this.value) <= this.step) return;
    else this.param.setTargetAtTime(value, this.context.currentTime, EASING_SECONDS);
    this.value = value;
  }
}

type Placing = Record<'cutoff' | 'echo' | 'x' | 'y' | 'z', Dial>;

/**
 * One sound that is playing. One from all around has neither a filter nor a panner.
 *
 *   source -> gain -> low-pass -> panner -> output
 *                            `--> echo ---> reverb
 */
export class Voice {
  isPlaying = true;
  private readonly source: AudioBufferSourceNode;
  private readonly began: number;
  private readonly level: number;
  private readonly volume: Dial;
  private readonly placing: Placing | null = null;

  constructor(
    device: Device,
    { buffer, start, end, loudness }: Clip,
    readonly cue: Cue,
  ) {
    const { context, output } = device;
    const { group, loops = false, rate = 1, played = 0 } = cue;
    const options = { buffer, loop: loops, loopStart: start, loopEnd: end, playbackRate: rate };
    const source = (this.source = new AudioBufferSourceNode(context, options));
    const gain = source.connect(new GainNode(context)) as GainNode;
    this.volume = new Dial(context, gain.gain, VOLUME_STEP);
    this.level = cue.sound.kind === 'own' ? Math.min(1, LOUDEST[group] / loudness) : 1;

    let lastNodes: AudioNode[] = [gain];
    if (cue.from) {
      const filter = new BiquadFilterNode(context, { type: 'lowpass', Q: -3 });
      const panner = new PannerNode(context, {
        panningModel: 'HRTF',
        rolloffFactor: 0,
        channelCount: 1,
        channelCountMode: 'explicit',
      });
      const echo = new GainNode(context);
      gain.connect(filter).connect(panner).connect(output);
      filter.connect(echo).connect(reverbOf(device).input);
      lastNodes = [panner, echo];
      const dial = (param: AudioParam): Dial => new Dial(context, param, STEP);
      const [x, y, z] = [panner.positionX, panner.positionY, panner.positionZ].map(dial);
      this.placing = {
        cutoff: new Dial(context, filter.frequency, 10),
        echo: dial(echo.gain),
        x,
        y,
        z,
      };
    } else {
      gain.connect(output);
      if (group === 'effects') gain.connect(reverbOf(device).input);
    }
    source.onended = (): void => {
      this.isPlaying = false;
      for (const node of lastNodes) node.disconnect();
    };
    this.set(cue.volume, cue.from);
    this.began = context.currentTime - played;
    source.start(0, start + (played % (end - start)));
  }

  get played(): number {
    return this.source.context.currentTime - this.began;
  }

  set(volume: number, from: Heard | null): void {
    const { group } = this.cue;
    const mixed = Math.min(1, volume * GROUP_VOLUMES[group]) * settings.peek()[`${group}Volume`];
    this.volume.set(mixed * this.level);
    if (from && this.placing) this.place(from, this.placing);
  }

  stop(): void {
    this.isPlaying = false;
    this.source.stop();
  }

  /** The listener stays still, and the sound is placed round it. */
  private place(
    { right, ahead, up, length, clearness }: Heard,
    { cutoff, echo, x, y, z }: Placing,
  ): void {
    const front = ahead + 2 * Math.max(0, NEAR - Math.hypot(right, ahead, up));
    const distance = Math.hypot(right, front, up) || 1;
    x.set(right / distance);
    y.set(up / distance);
    z.set(-front / distance);
    echo.set(1 + Math.min(1, length / FAR));
    cutoff.set(cutoffFor(clearness, this.source.context.sampleRate));
  }
}
