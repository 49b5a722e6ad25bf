// The raw sounds that effects are layered from. `decay` is the time to fade by a factor of e.
import { smooth, TAU, type Random } from '../numbers';
import { bandPass, lowPass } from './filters';
import { render, SAMPLE_RATE, type Signal } from './signal';

/** After this many decay times a sound is 60 dB down. */
const AUDIBLE_DECAYS = 7;

interface Envelope {
  readonly attack: number;
  readonly decay: number;
}

const shaped = ({ attack, decay }: Envelope, sampleAt: (time: number) => number): Signal =>
  render(
    attack + decay * AUDIBLE_DECAYS,
    (time) =>
      sampleAt(time) * smooth(0, attack, time) * Math.exp(-Math.max(0, time - attack) / decay),
  );

export type Mode = readonly [hertz: number, decay: number, level: number];

/** A struck object, as the tones it rings with. No two blows land on quite the same spot. */
export function ring(modes: readonly Mode[], random: Random): Signal {
  const tuning = 0.93 + 0.14 * random();
  const struck = modes.map(([hertz, decay, level]) => ({
    speed: TAU * hertz * tuning,
    decay,
    level: level * (0.7 + 0.6 * random()) * (random() < 0.5 ? -1 : 1),
  }));
  const longest = Math.max(...struck.map(({ decay }) => decay));
  return render(longest * AUDIBLE_DECAYS, (time) =>
    struck.reduce(
      (sum, { speed, decay, level }) =>
        sum + level * Math.sin(speed * time) * Math.exp(-time / decay),
      0,
    ),
  );
}

/** A tone that slides towards `toHertz` as it fades: down for a thud, up for a bubble. */
export const glide = (fromHertz: number, toHertz: number, decay: number): Signal =>
  shaped({ attack: 0.003, decay }, (time) => {
    const cycles = toHertz * time + (fromHertz - toHertz) * decay * (1 - Math.exp(-time / decay));
    return Math.sin(TAU * cycles);
  });

const band = (signal: Signal, hertz: number): Signal =>
  lowPass(bandPass(signal, hertz, hertz), hertz * 2);

/** A breath of noise around `hertz`: a scuff, a rustle or a splash. */
export const hiss = (hertz: number, envelope: Envelope, random: Random): Signal =>
  band(
    shaped(envelope, () => random() * 2 - 1),
    hertz,
  );

/** Many tiny clicks. `density` is how many there are in a second. */
export const crackle = (
  hertz: number,
  density: number,
  envelope: Envelope,
  random: Random,
): Signal =>
  band(
    shaped(envelope, () => (random() < density / SAMPLE_RATE ? random() * 2 - 1 : 0)),
    hertz,
  );
