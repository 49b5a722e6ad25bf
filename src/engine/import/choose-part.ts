// Chooses one of a file's levels, and the layer in it that holds the walls.
import { greatest } from 'd3-array';
import { quote } from '../map/problem';
import { listed, Refusal, type Job } from './job';
import { tally } from './sheet';

export interface Layer {
  readonly name: string;
  /** Its number of cells, where that differs among the layers. */
  readonly size?: number;
}

export const COLLISION = /coll(?!ect)/i;
export const WALLS = /wall|coll(?!ect)|solid|block|obstacle/i;
export const NOT_WALLS =
  /floor|ground|ceil|roof|colou?r|palette|texture|pixel|sprite|decor|light|vertices|indices/i;

/** The layer or matrix that holds the walls. There is at least one. */
export function chooseLayer<One extends Layer>(layers: readonly One[], job: Job): One {
  const among = distinctNames(layers);
  const asked = job.options.layer;
  const index = asked === undefined ? guess(layers) : find(among, asked);
  if (index < 0)
    throw new Refusal(`There is no layer ${quote(asked ?? '')}. Use ${listed(among)}.`);
  if (layers.length === 1) return layers[0];

  const chosen = among[index];
  const isPlain = among.filter((name) => WALLS.test(name)).join() === chosen;
  if (!isPlain || asked !== undefined) job.choices.layer = { among, chosen };
  const others = listed(among.filter((name) => name !== chosen));
  const advice = asked === undefined ? ' Choose another with --layer.' : '';
  job.notes.push(`The walls are from ${quote(chosen)}. Left out: ${others}.${advice}`);
  return layers[index];
}

export function distinctNames(layers: readonly Layer[]): string[] {
  const counts = tally(layers.map(({ name }) => name));
  return layers.map(({ name }, i) =>
    name && counts.get(name) === 1 ? name : `${name || 'layer'} ${i + 1}`,
  );
}

function find(names: readonly string[], asked: string): number {
  if (names.includes(asked)) return names.indexOf(asked);
  const index = names.findIndex((name) => name.toLowerCase() === asked.toLowerCase());
  return index < 0 && names[Number(asked) - 1] ? Number(asked) - 1 : index;
}

/** A name counts only among the larger ones, or a short list of wall heights would win. */
function guess(layers: readonly Layer[]): number {
  const likely = layers.filter(({ name }) => COLLISION.test(name) || !NOT_WALLS.test(name));
  const pool = likely.length > 0 ? likely : layers;
  const largest = greatest(pool, ({ size = 1 }) => size) ?? pool[0];
  const named = (pattern: RegExp): Layer | undefined =>
    pool.find(({ name, size = 1 }) => pattern.test(name) && size * 2 >= (largest.size ?? 1));
  return layers.indexOf(named(COLLISION) ?? named(WALLS) ?? largest);
}

const MOST_LEVELS = 10_000;
const LONGEST_TITLE = 80;

/** The level that was asked for, or else the first. There is at least one. */
export function chooseLevel<Level extends { readonly title: string }>(
  levels: readonly Level[],
  job: Job,
): Level {
  const { length } = levels;
  if (length === 1) return levels[0];
  if (length > MOST_LEVELS)
    throw new Refusal('The file is over the limit of 10,000 levels. Split it.');
  const among = levels.map(({ title }, i) => title.slice(0, LONGEST_TITLE) || `Level ${i + 1}`);
  const { level: asked } = job.options;
  const chosen = asked ?? 1;
  job.choices.level = { among, chosen };
  if (!levels[chosen - 1])
    throw new Refusal(`There is no level ${chosen}. Use a number from 1 to ${length}.`);
  if (asked === undefined) {
    job.notes.push(
      `This is the first of ${length} levels, ${quote(among[0])}. Choose another with --level.`,
    );
  }
  return levels[chosen - 1];
}
