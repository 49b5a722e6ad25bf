import { loopMp3, mp3 } from '../synth/mp3';
import { perform } from '../synth/performance';
import type { Random } from '../numbers';
import { EFFECTS, randomFor } from '.';
import { CELLARS } from './scores/cellars';
import { HOUSE } from './scores/house';
import { OBSERVATORY } from './scores/observatory';
import { AMBIENCES, SOURCES } from './surroundings';

const SCORES = { 'score-house': HOUSE, 'score-cellars': CELLARS, 'score-observatory': OBSERVATORY };

const filesOf = <Recipe>(
  recipes: Record<string, Recipe>,
  toFile: (recipe: Recipe, random: Random) => Uint8Array,
): Record<string, () => Uint8Array> =>
  Object.fromEntries(
    Object.entries(recipes).map(([name, recipe]) => [name, () => toFile(recipe, randomFor(name))]),
  );

/** What makes each MP3 in `assets/sounds/`. */
export const SOUND_FILES = {
  ...filesOf(EFFECTS, (effect, random) => mp3([effect(random)], 128)),
  ...filesOf(SOURCES, (source, random) => loopMp3([source(random)], 96)),
  ...filesOf(AMBIENCES, (ambience, random) => loopMp3(ambience(random), 96)),
  ...filesOf(SCORES, (piece, random) => loopMp3(perform(piece, random), 128)),
};
