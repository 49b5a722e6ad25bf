import { quote } from '../map/problem';
import { PLAYER_FIELDS } from './observe';
import { Mistake, readChoice, readNumber, readSetting } from './words';

/** Field names and their exact values, in the order written. */
export type Checkpoint = readonly (readonly [name: string, value: string])[];

const PLAYER_NAMES = Object.keys(PLAYER_FIELDS);

/** Reads the words after `checkpoint`. */
export function readCheckpoint(words: readonly string[]): Checkpoint {
  return words.map((word) => {
    const [name, value] = readSetting(word);
    if (!isThingField(name)) readChoice(name, PLAYER_NAMES, 'checkpoint field');
    if (!value) throw new Mistake(`${quote(name)} has no value. Write it like "x=1.5".`);
    return [name, name === 'keys' ? value : String(readNumber(value, 'checkpoint x=1.5'))];
  });
}

export function isThingField(name: string): boolean {
  return name.includes('@');
}
