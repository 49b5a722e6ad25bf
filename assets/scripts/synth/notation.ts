// Music as text. Bars end at `|`, and a bar's words share it equally. `.` is a rest, `-` holds the
// word before it, and `+` joins notes that sound together.

/** A pitch is in semitones, as MIDI counts them: middle C is 60. Times are in bars. */
interface WrittenNote {
  readonly pitch: number;
  readonly start: number;
  length: number;
}

/** Semitones above the root, for each ending of a chord's name. */
const CHORDS: Record<string, readonly number[]> = {
  '': [0, 4, 7],
  m: [0, 3, 7],
  '7': [0, 4, 7, 10],
  m6: [0, 3, 7, 9],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  sus: [0, 5, 7],
};
const LOWEST_BASS = 38;

const semitonesOf = (name: string): number =>
  'C D EF G A B'.indexOf(name[0]) + (name[1] === '#' ? 1 : name[1] === 'b' ? -1 : 0);

/** The pitch of a note such as `F#4` or `Bb3`. */
export const pitchOf = (note: string): number => semitonesOf(note) + 12 * (Number(note.at(-1)) + 1);

export const hertzOf = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

export const wordsOf = (text: string): string[] => text.trim().split(/\s+/);

function read(
  bars: readonly string[],
  pitchIn: (name: string, bar: number) => number,
): WrittenNote[] {
  const notes: WrittenNote[] = [];
  let sounding: WrittenNote[] = [];
  bars.map(wordsOf).forEach((words, bar) =>
    words.forEach((word, beat) => {
      if (word !== '-') {
        const start = bar + beat / words.length;
        const names = word === '.' ? [] : word.split('+');
        sounding = names.map((name) => ({ pitch: pitchIn(name, bar), start, length: 0 }));
        notes.push(...sounding);
      }
      for (const note of sounding) note.length += 1 / words.length;
    }),
  );
  return notes;
}

/** A part, written against the chord of each bar. */
export type Writing = (chords: readonly string[]) => WrittenNote[];

/** Notes by name, moved by some octaves. */
export const tune =
  (text: string, octaves = 0): Writing =>
  (chords) => {
    const bars = text.split('|');
    if (bars.length !== chords.length) throw new Error(`This needs ${chords.length} bars: ${text}`);
    return read(bars, (name) => pitchOf(name) + 12 * octaves);
  };

/**
 * An accompaniment, whose bars repeat. `0` is the bass of the bar's chord, and `1`, `2` and so on
 * are the chord's notes upwards from `lowest`, so each voice moves little from chord to chord.
 */
export const figure =
  (text: string, lowest = 'F#3'): Writing =>
  (chords) => {
    const bars = text.split('|');
    return read(
      chords.map((_, bar) => bars[bar % bars.length]),
      (degree, bar) => voicing(chords[bar], pitchOf(lowest))[Number(degree)],
    );
  };

/** The bass of a chord such as `Em7` or `D/F#`, and then three octaves of its notes. */
function voicing(chord: string, lowest: number): number[] {
  const [, root, ending, bass = root] = /^([A-G][#b]?)(\w*)(?:\/(.+))?$/.exec(chord)!;
  const isIn = (pitch: number): boolean =>
    CHORDS[ending].includes((pitch - semitonesOf(root)) % 12);
  const above = Array.from({ length: 36 }, (_, step) => lowest + step).filter(isIn);
  return [LOWEST_BASS + ((semitonesOf(bass) + 48 - LOWEST_BASS) % 12), ...above];
}
