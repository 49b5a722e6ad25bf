import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { KINDS } from '../../../../src/engine/things/registry';
import { SOUND_WORDS, whereabouts, wordsFor } from '../../../../src/web/platform/audio/captions';

test('every sound of a thing has words', () => {
  const hums = readdirSync('assets/sounds').flatMap((file) => /^loop-[\w-]+/.exec(file) ?? []);
  const sounds = [...KINDS.values()].flatMap((kind) => kind.sounds ?? []);
  expect(new Set(Object.keys(SOUND_WORDS))).toEqual(new Set([...sounds, ...hums]));
});

test("a map's own sound is captioned with its name", () => {
  expect(['loop-wind-chimes', 'loop-fire'].map(wordsFor)).toEqual([
    'Wind chimes',
    'A fire crackles',
  ]);
});

test.each([
  [0, 1.5, 0, 'ahead, very near', 0],
  [3, 0, 0, 'right, near', 90],
  [-5, -5, 0, 'behind left, further off', -135],
  [-0.01, -12, 0, 'behind, far', -180],
  [-2, 2, 1.25, 'ahead left, above, near', -45],
  [0.1, 0, -0.3, 'here', null],
])('%d right, %d ahead and %d up is "%s"', (right, ahead, up, where, arrow) => {
  const length = Math.hypot(right, ahead, up);
  expect(whereabouts({ right, ahead, up, length, loudness: 1 })).toEqual({ where, arrow, bars: 4 });
});
