import { quote } from '../map/problem';
import { Refusal, type Job } from './job';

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
