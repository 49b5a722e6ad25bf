// A loop of music for each act. All three open with the music box's first four notes: down a
// third, up a sixth and down a step.
import { cyclic, lerp, type Random } from '../numbers';
import { bowed, hertzOf, play, SCORE_RATE, struck, type Timbre } from '../synth/orchestra';
import { reverberant } from '../synth/reverb';
import type { Signal, Sound } from '../synth/signal';

const SECONDS = 43.2;

interface Part {
  readonly timbre: Timbre;
  readonly level: number;
  /** Bars end at `|`. A bar's words share it equally: `.` is a rest, and `+` joins a chord. */
  readonly bars: string;
  /** Seconds ahead of the beat, for an instrument that is slow to speak. */
  readonly lead?: number;
}

interface Piece {
  readonly parts: readonly Part[];
  readonly hall: readonly [seconds: number, wet: number];
  /** The root mean square of its samples. */
  readonly loudness: number;
}

// prettier-ignore
const TIMBRES = {
  feltPiano: struck(0.012, 1.1, [[1, 1], [1.0012, 0.3], [2.001, 0.4], [3.004, 0.14], [4.01, 0.05]]),
  strings: bowed(1.4, 2.7, [[1, 1], [1.003, 0.25], [2, 0.45], [2.007, 0.25], [2.994, 0.24], [4.006, 0.12], [5, 0.06]]),
  deepPad: bowed(3, 5.4, [[1, 1], [1.004, 0.25], [2, 0.4], [2.005, 0.2], [3, 0.12]]),
  wateryBell: struck(0.02, 1.5, [[1, 1], [1.006, 0.45], [2, 0.16], [2.012, 0.12], [3.01, 0.05]]),
  celesta: struck(0.005, 0.85, [[1, 1], [1.001, 0.2], [2, 0.12], [4, 0.14]]),
  airyPad: bowed(2.6, 5.4, [[1, 1], [0.997, 0.3], [2.003, 0.22], [3, 0.06], [4.005, 0.05]]),
};

/** A slow waltz in D major, which ends on a question. */
const HOUSE: Piece = {
  hall: [2.4, 0.9],
  loudness: 0.026,
  parts: [
    {
      timbre: TIMBRES.feltPiano,
      level: 1,
      bars: `A4 F#4 D5 | C#5 . A4 | B4 D5 F#5 | E5 . . | D5 B4 F#5 | E5 . B4 | D5 . E5 | C#5 . . |
        A4 F#4 D5 | C#5 . F#5 | G5 F#5 D5 | A4 . . | B4 G4 E5 | D5 . A#4 | A4 . F#4 | E4 . .`,
    },
    {
      timbre: TIMBRES.feltPiano,
      level: 0.42,
      bars: `D3 A3 . | F#3 C#4 . | G3 D4 . | A3 C#4 E4 | B3 F#4 . | E3 G4 . | A3 E4 . | A3 E4 G4 |
        B3 D4 . | A3 F#4 . | G3 D4 . | F#3 D4 E4 | E3 B3 . | G3 E4 . | A3 D4 . | A3 . C#4`,
    },
    {
      timbre: TIMBRES.strings,
      level: 0.13,
      lead: 0.6,
      bars: `D2+F#3 | F#2+A3 | G2+B3 | A2+E3 | B2+D3 | E2+G3 | A2+G3 | A2+E3 |
        B2+F#3 | A2+F#3 | G2+B3 | F#2+A3 | E2+G3 | G2+A#3 | A2+F#3 | A2+G3`,
    },
  ],
};

/** B minor. The bells keep below the music box, and leave long gaps to listen in. */
const CELLARS: Piece = {
  hall: [5, 1.1],
  loudness: 0.019,
  parts: [
    {
      timbre: TIMBRES.wateryBell,
      level: 0.62,
      bars: 'F#4 D4 B4 | A4 | . | . E4 | G4 E4 B4 | A4 | . | . C#4',
    },
    {
      timbre: TIMBRES.deepPad,
      level: 0.2,
      lead: 1.5,
      bars: `B1+F#3+D4 | G2+D3+B3 | D2+F#3+A3 | A2+E3+C#4 |
        E2+G3+B3 | D2+F#3+A3 | G2+D3+B3 | F#2+E3+A3`,
    },
  ],
};

/** D Lydian: E major over a D in the bass, and a G sharp that keeps rising. */
const OBSERVATORY: Piece = {
  hall: [4.5, 1.2],
  loudness: 0.024,
  parts: [
    {
      timbre: TIMBRES.celesta,
      level: 1,
      bars: `A5 F#5 D6 C#6 . . | B5 G#5 E6 . . . | . C#6 A5 F#6 . E6 | G#6 . . E6 . . |
        F#5 D5 B5 A5 . . | G#5 E5 C#6 B5 . . | A5 C#6 E6 F#6 . . | E6 . B5 G#5 . .`,
    },
    {
      timbre: TIMBRES.celesta,
      level: 0.36,
      bars: `D4 . . . . . . A4 D5 E5 F#5 . | E4 . . . . . B4 E5 F#5 G#5 . . |
        F#4 C#5 . . . . . . . A4 . . | E4 B4 E5 G#5 . . . . B5 G#5 E5 . |
        B3 . . . . . . F#4 B4 C#5 D5 . | C#4 . . . . . . G#4 B4 E5 G#5 . |
        D4 . . . . . . A5 F#5 E5 C#5 . | E4 . . . . . . . E5 B4 G#4 .`,
    },
    {
      timbre: TIMBRES.airyPad,
      level: 0.13,
      lead: 1.3,
      bars: `D3+A3+F#4+E5 | D3+B3+G#4+E5 | D3+A3+F#4+C#5 | D3+G#3+E4+B4 |
        B2+A3+F#4+D5 | C#3+G#3+E4+B4 | D3+A3+F#4+C#5 | D3+B3+E4+G#4`,
    },
  ],
};

const wordsOf = (bar: string): string[] => bar.trim().split(/\s+/);

/** No note is quite on time or as loud as the last, and a bar's first is leant on. */
function perform(ring: Signal, { timbre, level, bars, lead = 0 }: Part, random: Random): void {
  const written = bars.split('|').map(wordsOf);
  written.forEach((words, bar) =>
    words.forEach((word, beat) => {
      const due = ((bar + beat / words.length) * SECONDS) / written.length - lead;
      for (const name of word === '.' ? [] : word.split('+')) {
        const touch = level * lerp(0.8, 1, random()) * (beat === 0 ? 1 : 0.82);
        const note = { hertz: hertzOf(name), start: due + 0.025 * random(), level: touch };
        play(ring, timbre, note, random);
      }
    }),
  );
}

/** A browser resamples a file as if silence lay beyond it, so the cut goes where that is truest. */
function cutAtHush(ring: Signal): Signal {
  const stir = (at: number): number =>
    [-3, -2, -1, 0, 1, 2].reduce((sum, step) => sum + cyclic(ring, at + step) ** 2, 0);
  let cut = -1;
  for (let at = -SCORE_RATE; at < 0; at++) if (stir(at) < stir(cut)) cut = at;
  return ring.map((_, index) => cyclic(ring, cut + index));
}

const recorded =
  ({ parts, hall, loudness }: Piece): Sound =>
  (random) => {
    const dry = new Float32Array(Math.round(SECONDS * SCORE_RATE));
    for (const part of parts) perform(dry, part, random);
    const ring = cutAtHush(reverberant(dry, ...hall));
    const power = ring.reduce((sum, sample) => sum + sample * sample, 0) / ring.length;
    return ring.map((sample) => (sample * loudness) / Math.sqrt(power));
  };

/** At `SCORE_RATE`. */
export const SCORES: Record<string, Sound> = {
  'score-house': recorded(HOUSE),
  'score-cellars': recorded(CELLARS),
  'score-observatory': recorded(OBSERVATORY),
};
