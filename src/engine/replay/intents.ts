/** Reads the lines that say what to do and not how. The solver's pilot turns them into moves. */
import { toHeading } from '../math/angles';
import { SIDE_NAMES, type Side } from '../math/sides';
import type { State } from '../model/state';
import type { World } from '../world/world';
import type { Mismatch } from './failure';
import type { Hold } from './moves';
import { ParseError, readChoice, readName, readNumbers, type Words } from './words';

/** In cells. Without a storey, it is whichever floor of the cell is nearest. */
export interface Spot {
  readonly x: number;
  readonly y: number;
  readonly storey?: number;
}

export type Intent = { readonly runs?: boolean } & (
  | { readonly verb: 'go'; readonly to: string | Spot }
  | { readonly verb: 'use'; readonly name: string }
  | { readonly verb: 'face'; readonly towards: string | number }
  | { readonly verb: 'push'; readonly name: string; readonly side: Side }
  | { readonly verb: 'reach'; readonly name: string; readonly isExpected: boolean }
);

/** The moves that carry an intent out, or why there are none. */
export type Answer = readonly Hold[] | Mismatch;

/** Answers an intent from a state, which it leaves as it is. */
export type Director = (intent: Intent, world: World, state: State, line: number) => Answer;

/** The answer to a step that cannot be done. */
export function refusal(sentence: string): Mismatch {
  return { message: `${sentence}.`, expected: 'a step that can be done', actual: sentence };
}

const isNumeric = ({ list, raw }: Words): boolean =>
  /^[-+.\d][-+.,/\d\s]*$/.test(list.join(' ')) && !/^["“]/.test(raw);

export const INTENTS: Readonly<Record<string, (words: Words) => Intent>> = {
  go(words) {
    const rest = words.list[0] === 'to' ? words.after(1) : words;
    if (!isNumeric(rest)) return { verb: 'go', to: readName(rest, 'go to hall') };
    const [x, y, storey] = readNumbers(rest.list, 2, 3, 'go to 3 1');
    if (Number.isInteger(storey ?? 0)) return { verb: 'go', to: { x, y, storey } };
    throw new ParseError(
      'A storey is a whole number, counted from 0. Write it like "go to 3 1 2".',
    );
  },
  use: (words) => ({ verb: 'use', name: readName(words, 'use lever') }),
  face(words) {
    if (!isNumeric(words)) return { verb: 'face', towards: readName(words, 'face lever') };
    return { verb: 'face', towards: toHeading(readNumbers(words.list, 1, 1, 'face 90')[0]) };
  },
  push(words) {
    const usage = 'push crate east';
    if (words.list.length < 2) {
      throw new ParseError(`Name a crate and then a direction, like "${usage}".`);
    }
    const side = SIDE_NAMES.indexOf(readChoice(words.list.at(-1), SIDE_NAMES, 'direction'));
    return { verb: 'push', name: readName(words.withoutLast(), usage), side: side as Side };
  },
};
