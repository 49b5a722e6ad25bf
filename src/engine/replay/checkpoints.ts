// Reads the `checkpoint` lines of a recording.

import { quote } from '../map/problem';
import { KINDS } from '../things/registry';
import { isThingField, PLAYER_FIELDS } from './observe';
import { ParseError, readChoice, readNumber, readSetting } from './words';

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
