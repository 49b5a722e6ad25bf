// A rondo in D Lydian: E major over a D in the bass, and a G sharp that keeps rising.
import { figure, tune } from '../../synth/notation';
import { bell, celesta, cello, choir, flute, harp, piano, strings } from '../../synth/orchestra';
import type { Part, Piece, Section } from '../../synth/performance';

const THEME = `A5 F#5 D6 C#6 - - | B5 G#5 E6 - - - | . C#6 A5 F#6 - E6 | G#6 - - E6 - - |
  F#5 D5 B5 A5 - - | G#5 E5 C#6 B5 - - | A5 C#6 E6 F#6 - - | E6 - B5 G#5 - -`;

const refrain = (dynamics: Section['dynamics'], parts: Part[]): Section => ({
  chords: 'D E/D Dmaj7 E/D Bm7 C#m7 Dmaj7 E/D',
  dynamics,
  parts,
});

const ON_CELESTA = refrain(
  [0.7, 0.8],
  [
    [celesta, 0.8, tune(THEME)],
    [harp, 0.4, figure('1 . . . . . . 2 3 4 5 . | 1 . . . . . 3 4 5 6 . .', 'B3')],
    [choir, 0.15, figure('0+1+3')],
  ],
);

const FLUTE_EPISODE: Section = {
  chords: 'F#m D A E/G# F#m Bm7 Esus E',
  dynamics: [0.7, 0.9],
  parts: [
    [
      flute,
      0.45,
      tune(`C#5 - - F#5 - G#5 | A5 - - F#5 - . | E5 - C#5 A4 B4 C#5 | B4 - - - - . |
        C#5 - F#5 A5 - C#6 | B5 - A5 F#5 - D5 | E5 - - A5 - - | G#5 - - - - .`),
    ],
    [harp, 0.42, figure('0 1 2 3 4 3')],
    [strings, 0.11, figure('0+2')],
  ],
};

const ON_PIANO = refrain(
  [0.8, 0.72],
  [
    [piano, 0.9, tune(THEME, -1)],
    [celesta, 0.17, figure('. . . . . . 6 5 4 3 2 1 | .', 'A5')],
    [piano, 0.34, figure('0 1 2 3 - -', 'D3')],
    [choir, 0.12, figure('1+2+3')],
  ],
);

const CLIMB: Section = {
  chords: 'Bm A/C# D E F#m E/G# A Esus',
  dynamics: [0.6, 1],
  parts: [
    [
      cello,
      0.42,
      tune(`F#3 D3 B3 - - - | A3 - - E3 - - | A3 F#3 D4 - - - | B3 - - G#3 - - |
        C#4 A3 F#4 - - - | E4 - - B3 - - | C#4 - E4 A4 - - | A4 - - B4 - -`),
    ],
    [harp, 0.27, figure('1 2 3 4 5 6 4 5 6 7 5 3', 'A3')],
    [strings, 0.14, figure('0+2+3+4')],
  ],
};

const IN_FULL = refrain(
  [1, 0.85],
  [
    [strings, 0.33, tune(THEME, -1)],
    [flute, 0.22, tune(THEME, -1)],
    [celesta, 0.5, tune(THEME)],
    [harp, 0.32, figure('0 1 2 3 4 5 6 5 4 3 2 1')],
    [choir, 0.16, figure('0+1+2+3')],
  ],
);

const STARS: Section = {
  chords: 'Dmaj7 E/D F#m/C# Bm7 Dmaj7 E/D Bm7 E',
  dynamics: [0.8, 0.65],
  parts: [
    [bell, 0.6, tune('A4 F#4 D5 C#5 - - | B4 | . | . | F#5 - - C#5 - - | G#5 | . | .')],
    [celesta, 0.32, figure('. | . . 5 . 7 4 | . 6 . . 3 5 | . . 4 6 . .', 'A4')],
    [choir, 0.19, figure('0+2+4')],
  ],
};

export const OBSERVATORY: Piece = {
  seconds: 148,
  hall: [4.5, 1.6],
  loudness: 0.024,
  sections: [ON_CELESTA, FLUTE_EPISODE, ON_PIANO, CLIMB, IN_FULL, STARS],
};
