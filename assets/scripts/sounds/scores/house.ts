// A slow waltz in D major. Like the other scores, it opens with the music box's first four notes:
// down a third, up a sixth and down a step.
import { figure, tune } from '../../synth/notation';
import { celesta, cello, clarinet, flute, harp, piano, strings } from '../../synth/orchestra';
import type { Piece, Section } from '../../synth/performance';

const THEME_CHORDS = 'D F#m G A Bm Em7 Asus A7 Bm F#m/A G D/F# Em Gm6 D/A A7';
const THEME = `A4 F#4 D5 | C#5 - A4 | B4 D5 F#5 | E5 - - | D5 B4 F#5 | E5 - B4 | D5 - E5 | C#5 - - |
  A4 F#4 D5 | C#5 - F#5 | G5 F#5 D5 | A4 - - | B4 G4 E5 | D5 - Bb4 | A4 - F#4 | E4 - -`;

const THEME_ON_PIANO: Section = {
  chords: THEME_CHORDS,
  dynamics: [0.68, 0.74],
  parts: [
    [piano, 0.85, tune(THEME)],
    [piano, 0.38, figure('0')],
    [piano, 0.22, figure('. 1+2 2+3 | . 1+2+3 -')],
    [strings, 0.11, figure('1+3', 'D3')],
  ],
};

const ANSWER_IN_B_MINOR: Section = {
  chords: 'Bm G D A Em Bm/D Em6 F# Bm G D/F# Em7 G A F#7 Bm',
  dynamics: [0.7, 0.9],
  parts: [
    [
      clarinet,
      0.5,
      tune(`F#4 - B4 | D5 - - C#5 B4 - | A4 - F#4 | E4 - . | G4 B4 E5 | D5 - - C#5 B4 - |
        C#5 - B4 | A#4 - . | F#4 B4 D5 | G5 - F#5 | F#5 E5 D5 | B4 - . | B4 D5 G5 |
        E5 - - D5 C#5 - | C#5 - A#4 | B4 - .`),
    ],
    [harp, 0.42, figure('0 1 2 3 4 2 | 0 1 3 4 3 2', 'D3')],
    [strings, 0.13, figure('0+2')],
  ],
};

const BRIDGE_IN_B_FLAT: Section = {
  chords: 'Bb F/A Gm Dm/F Eb Gm6 Asus A7',
  dynamics: [0.6, 0.95],
  parts: [
    [celesta, 0.6, tune('F5 D5 Bb5 | A5 | D5 Bb4 G5 | F5 | Bb4 G4 Eb5 | D5 - E5 | D5 | C#5 E5 G5')],
    [cello, 0.34, tune('D3 | C4 A3 F4 | D4 | A3 F3 D4 | Bb3 | G3 - Bb3 | A3 | G3 - E3')],
    [strings, 0.15, figure('0+1+2+3')],
  ],
};

const THEME_IN_FULL: Section = {
  chords: THEME_CHORDS,
  dynamics: [1, 0.8],
  parts: [
    [flute, 0.42, tune(THEME)],
    [celesta, 0.2, tune(THEME, 1)],
    [
      cello,
      0.3,
      tune(`F#3 | A3 - C#4 | D4 - B3 | C#4 B3 A3 | F#3 - D4 | B3 - G3 | A3 | G3 - E3 |
        D3 - F#3 | A3 | B3 | A3 D4 F#4 | E4 - B3 | Bb3 - G3 | F#3 - A3 | G3`),
    ],
    [piano, 0.4, figure('0')],
    [piano, 0.27, figure('. 1 2 3 4 3')],
    [strings, 0.12, figure('0+2+3')],
  ],
};

/** It ends on a question, which the theme answers. */
const CODA: Section = {
  chords: 'D G/D D Gm6/D Bm Em7 Asus A7',
  dynamics: [0.8, 0.65],
  parts: [
    [celesta, 0.55, tune('A5 F#5 D6 | B5 | . | . | F#5 D5 B5 | G5 | . | .')],
    [piano, 0.65, tune('F#4 | . | A4 F#4 D5 | Bb4 | . | . B4 G4 | E4 - D4 | C#4 E4 G4')],
    [harp, 0.36, figure('0 1 2 3 - -', 'D3')],
    [strings, 0.13, figure('1+2+3')],
  ],
};

export const HOUSE: Piece = {
  seconds: 144,
  hall: [2.4, 1.3],
  loudness: 0.026,
  sections: [THEME_ON_PIANO, ANSWER_IN_B_MINOR, BRIDGE_IN_B_FLAT, THEME_IN_FULL, CODA],
};
