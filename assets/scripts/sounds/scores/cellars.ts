// Variations on a ground in B minor. It keeps below the music box and to its scale, and leaves long
// gaps to listen in.
import { figure, tune } from '../../synth/notation';
import { bell, cello, choir, clarinet, harp, piano, strings } from '../../synth/orchestra';
import type { Piece, Section } from '../../synth/performance';

const GROUND = 'Bm G D A Em D/F# G F#m';
const CALL = 'F#4 D4 B4 - | A4 | . | . E4 | G4 E4 B4 - | A4 | . | . C#4';
const LAMENT = `B2 - D3 F#3 | G3 - - F#3 | F#3 - E3 D3 | E3 - - . | E3 G3 B3 - | A3 - F#3 D3 |
  B3 - A3 G3 | F#3 - - .`;

const BELLS: Section = {
  chords: GROUND,
  dynamics: [0.75, 0.8],
  parts: [
    [bell, 0.8, tune(CALL)],
    [choir, 0.2, figure('1+3')],
    [strings, 0.17, figure('0')],
  ],
};

const CELLO_ALONE: Section = {
  chords: GROUND,
  dynamics: [0.7, 0.85],
  parts: [
    [cello, 0.42, tune(LAMENT)],
    [harp, 0.42, figure('0 . 2 3 . . 4 . | 0 . 1 3 . 2 . .')],
    [choir, 0.13, figure('2+3')],
  ],
};

const AWAY_FROM_THE_GROUND: Section = {
  chords: 'Em Bm/D Gmaj7 D Em7 F#m Gmaj7 F#sus',
  dynamics: [0.6, 0.95],
  parts: [
    [
      clarinet,
      0.36,
      tune(`B3 G3 E4 - | D4 - - . | D4 B3 G4 - | F#4 - - . | G4 - F#4 E4 | A4 - F#4 C#4 |
        D4 F#4 B4 - | B4 - F#4 .`),
    ],
    [piano, 0.45, figure('0 - - 0')],
    [strings, 0.15, figure('1+2+3', 'D3')],
  ],
};

const BOTH_TUNES: Section = {
  chords: GROUND,
  dynamics: [1, 0.75],
  parts: [
    [bell, 0.7, tune(CALL)],
    [cello, 0.36, tune(LAMENT)],
    [harp, 0.3, figure('0 1 2 3 4 3 2 1')],
    [choir, 0.15, figure('2+3+4')],
    [strings, 0.15, figure('0')],
  ],
};

const ECHO: Section = {
  chords: 'Bm Em/B Gmaj7 F#sus',
  dynamics: [0.72, 0.65],
  parts: [
    [harp, 0.7, tune('F#4 D4 B4 - | G4 | . . D4 B3 | C#4')],
    [choir, 0.2, figure('1+3')],
    [strings, 0.17, figure('0')],
  ],
};

export const CELLARS: Piece = {
  seconds: 150,
  hall: [5, 1.5],
  loudness: 0.019,
  sections: [BELLS, CELLO_ALONE, AWAY_FROM_THE_GROUND, BOTH_TUNES, ECHO],
};
