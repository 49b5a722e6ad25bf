import { quote } from './problem';

/** Only this much of a word is compared, so a huge one costs no more than a short one. */
const LONGEST_WORD = 40;
const MOST_LISTED = 20;

/** The choice that is fewest slips away, whatever the letter case. The first wins a tie. */
export function nearest(word: string, choices: Iterable<string>): string | undefined {
  let best: string | undefined;
  let fewest = Infinity;
  for (const choice of choices) {
    const count = slips(word, choice);
    if (count < fewest) [best, fewest] = [choice, count];
  }
  return best;
}

/** A sentence that offers the nearest choice, or all of them if none is near. */
export function suggestion(word: string, choices: readonly string[]): string {
  const best = nearest(word, choices);
  if (best === undefined) return '';
  const isNear = slips(word, best) <= Math.max(word.length, best.length) / 2;
  return isNear || choices.length > MOST_LISTED
    ? `Did you mean ${quote(best)}?`
    : `Use one of ${choices.map(quote).join(', ')}.`;
}

/** How many letters must be added, dropped, changed or swapped to turn one word into the other. */
function slips(first: string, second: string): number {
  const a = first.slice(0, LONGEST_WORD).toLowerCase();
  const b = second.slice(0, LONGEST_WORD).toLowerCase();
  let twoBack: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const changed = previous[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const swapped = isSwap ? twoBack[j - 2] + 1 : Infinity;
      row[j] = Math.min(previous[j] + 1, row[j - 1] + 1, changed, swapped);
    }
    [twoBack, previous] = [previous, row];
  }
  return previous[b.length];
}
