import { quote } from './problem';

/** Only this much of a word is compared, so a huge one costs no more than a short one. */
const LONGEST_WORD = 40;
const MOST_LISTED = 24;

/** The closest near miss, whatever the letter case. The first wins a tie. */
export function nearest(word: string, choices: Iterable<string>): string | undefined {
  let best: string | undefined;
  let fewest = Infinity;
  for (const choice of choices) {
    const count = slips(word, choice);
    if (count < fewest && count <= slipsAllowed(word, choice)) [best, fewest] = [choice, count];
  }
  return best;
}

/** A sentence that offers a near miss, or else lists the choices. */
export function suggestion(word: string, choices: readonly string[]): string {
  if (choices.length === 0) return '';
  const best = nearest(word, choices);
  if (best !== undefined) return `Did you mean ${quote(best)}?`;
  const rest = choices.length - MOST_LISTED;
  const listed = choices.slice(0, MOST_LISTED).map(quote).join(', ');
  return `Use one of ${listed}${rest > 0 ? ` and ${rest} more` : ''}.`;
}

/** None in a single letter, one in a word of up to six, two up to nine, and three after that. */
function slipsAllowed(word: string, choice: string): number {
  const length = Math.max(word.length, choice.length);
  return [2, 7, 10].filter((least) => length >= least).length;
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
