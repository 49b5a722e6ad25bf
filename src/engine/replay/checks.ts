// Reads the lines that test the state: `expect` and `checkpoint`.

import { quote, type Cell } from '../map/problem';
import { headingInDegrees, toHeading } from '../math/angles';
import { toCells, toUnits } from '../math/units';
import { KEY_COLORS, type State } from '../model/state';
import { namesHeld } from '../things/key';
import { KINDS } from '../things/all-kinds';
import { isThingField, PLAYER_FIELDS } from './observe';
import { expectEnd, ParseError, readChoice, readNumber, readNumbers, readSetting } from './words';

/** One `expect` line. */
export interface Check {
  /** What is expected, in the script's own words: `not at 2 1`. */
  readonly expected: string;
  /** The cell that the player should be in, if it names one. */
  readonly cell?: Cell;
  /** The key or the item that it names, in lower case. The map must have such a thing. */
  readonly item?: string;
  passes(state: State): boolean;
  /** What is true instead, for the failure's message. */
  actual(state: State): string;
}

/** Heights are typed to three decimals at most. */
const HEIGHT_TOLERANCE = toUnits(0.0005);

const CHECKS: Readonly<Record<string, (words: readonly string[]) => Check>> = {
  at(words) {
    const [x, y] = readNumbers(words, 2, 2, 'expect at 2 1');
    return {
      expected: `at ${x} ${y}`,
      cell: [Math.round(x), Math.round(y)],
      passes: ({ player }) => player.cellX === Math.round(x) && player.cellY === Math.round(y),
      actual: ({ player }) => `the player is at ${player.cellX} ${player.cellY}`,
    };
  },
  z(words) {
    const [z] = readNumbers(words, 1, 1, 'expect z 0.25');
    return {
      expected: `z ${z}`,
      passes: ({ player }) => Math.abs(player.z - toUnits(z)) <= HEIGHT_TOLERANCE,
      actual: ({ player }) => `z is ${toCells(player.z)}`,
    };
  },
  heading(words) {
    const [degrees] = readNumbers(words, 1, 1, 'expect heading 90');
    return {
      expected: `heading ${degrees}`,
      passes: ({ player }) => player.heading === toHeading(degrees),
      actual: ({ player }) => `the heading is ${headingInDegrees(player.heading)}`,
    };
  },
  has([word, ...rest]) {
    const item = word ?? readChoice(word, KEY_COLORS, 'key colour');
    expectEnd(rest[0] === 'key' ? rest.slice(1) : rest, 'expect has red');
    return {
      expected: `has ${item}`,
      item,
      passes: (state) => namesHeld(state).some((name) => name.toLowerCase() === item),
      actual: (state) => `the player has ${namesHeld(state).join(', ') || 'no keys'}`,
    };
  },
  finished(words) {
    expectEnd(words, 'expect finished');
    return {
      expected: 'finished',
      passes: ({ finished }) => finished,
      actual: ({ finished, player }) =>
        `the player has ${finished ? '' : 'not '}finished, at ${player.cellX} ${player.cellY}`,
    };
  },
};

/** Reads the words after `expect`. */
export function readCheck(words: readonly string[]): Check {
  const negated = words[0] === 'not';
  const [word, ...rest] = negated ? words.slice(1) : words;
  const names = Object.keys(CHECKS);
  const check = CHECKS[readChoice(word, negated ? names : [...names, 'not'], 'check')](rest);
  if (!negated) return check;
  return {
    ...check,
    expected: `not ${check.expected}`,
    passes: (state) => !check.passes(state),
  };
}

/** Field names and their exact values, in the order written. */
export type Checkpoint = readonly (readonly [name: string, value: string])[];

const PLAYER_NAMES = Object.keys(PLAYER_FIELDS);

/** Reads the words after `checkpoint`. */
export function readCheckpoint(words: readonly string[]): Checkpoint {
  return words.map((word) => {
    const [name, value] = readSetting(word);
    if (isThingField(name)) checkThingField(name);
    else readChoice(name, PLAYER_NAMES, 'checkpoint field');
    if (!value) throw new ParseError(`${quote(name)} has no value. Write it like "x=1.5".`);
    return [name, name === 'keys' ? value : String(readNumber(value, 'checkpoint x=1.5'))];
  });
}

const THING_FIELD = /^([^@]+)@\d+,\d+,\d+(?:#\d+)?\.(.+)$/;

/** Only the map can tell whether the thing is there, but its kind says which fields it has. */
function checkThingField(name: string): void {
  const [, kind, field] = THING_FIELD.exec(name) ?? [];
  if (!field)
    throw new ParseError(`${quote(name)} is not a field. Write it like "door@5,1,0.gap".`);
  const state = KINDS.get(readChoice(kind, [...KINDS.keys()], 'kind'))?.state;
  if (!state) throw new ParseError(`A ${kind} has no state to check. Remove ${quote(name)}.`);
  const fields = Object.keys(state).map((known) => known.toLowerCase());
  readChoice(field, fields, `${kind} field`);
}
