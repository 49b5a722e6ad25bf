import type { RoomSize } from '../../../engine/hearing/room-size';
import { clamp } from '../../../engine/math/units';
import type { Device } from './howler';

/** A closet, a room and a great hall: how long each rings, and the level of its echo. */
const SPACES = [
  { seconds: 0.3, level: 0.2 },
  { seconds: 1, level: 0.36 },
  { seconds: 3, level: 0.5 },
];
/** The time constant with which the echo follows the listener's surroundings. */
const EASING_SECONDS = 0.25;
/** Changes smaller than this cannot be heard, and are not passed on. */
const LEVEL_STEP = 0.005;

/** The echo of the space round the listener. Any size is a blend of the two nearest `SPACES`. */
class Reverb {
  /** It mixes what it is given down to mono. */
  readonly input: GainNode;
  /** Each is made when it is first needed. Its level is set before it, so a tail rings on unchanged. */
  private readonly sends: (GainNode | undefined)[] = [];
  private readonly levels = SPACES.map(() => 0);

  constructor(private readonly device: Device) {
    this.input = new GainNode(device.context, { channelCount: 1, channelCountMode: 'explicit' });
  }

  follow({ seconds, enclosure }: RoomSize): void {
    for (let i = 0; i < SPACES.length; i++) {
      const rising = i === 0 ? 1 : between(i - 1, seconds);
      const falling = i === SPACES.length - 1 ? 1 : 1 - between(i, seconds);
      const level = SPACES[i].level * enclosure * Math.sqrt(rising * falling);
      const change = Math.abs(level - this.levels[i]);
      if (change === 0 || (change < LEVEL_STEP && level > 0)) continue;
      this.levels[i] = level;
      const send = (this.sends[i] ??= this.addSpace(SPACES[i].seconds));
      send.gain.setTargetAtTime(level, send.context.currentTime, EASING_SECONDS);
    }
  }

  private addSpace(seconds: number): GainNode {
    const { context, output } = this.device;
    const send = new GainNode(context, { gain: 0 });
    const buffer = impulseResponse(seconds, context.sampleRate);
    const convolver = new ConvolverNode(context, { buffer, disableNormalization: true });
    this.input.connect(send).connect(convolver).connect(output);
    return send;
  }
}

/** From 0 at one of the spaces to 1 at the next. */
function between(index: number, seconds: number): number {
  const [from, to] = [SPACES[index].seconds, SPACES[index + 1].seconds];
  return clamp(Math.log(seconds / from) / Math.log(to / from), 0, 1);
}

/** Noise that comes later in a larger space, and dulls as it dies away. Its energy is about 1. */
function impulseResponse(seconds: number, sampleRate: number): AudioBuffer {
  const length = Math.round(seconds * sampleRate);
  const buffer = new AudioBuffer({ numberOfChannels: 2, length, sampleRate });
  const first = Math.round((0.004 + 0.011 * seconds) * sampleRate);
  const fade = 0.001 ** (1 / length);
  for (const ear of [0, 1]) {
    const samples = buffer.getChannelData(ear);
    let level = Math.sqrt(3 * (1 - fade * fade));
    for (let i = first, last = 0; i < length; i++) {
      last += (0.6 - (0.5 * i) / length) * (2 * Math.random() - 1 - last);
      samples[i] = last * level;
      level *= fade;
    }
  }
  return buffer;
}

let reverb: Reverb | undefined;

/** All rooms share one. */
export const reverbOf = (device: Device): Reverb => (reverb ??= new Reverb(device));
