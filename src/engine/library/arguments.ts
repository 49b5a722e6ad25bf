// Callers may be plain JavaScript, so every argument is checked.
import { printable, quote } from '../map/problem';
import { suggestion } from '../map/suggest';
import { DEGREE, roundEvenly } from '../math/units';
import { FULL_INPUT, NO_INPUT, type Input as TickInput } from '../model/input';
import { RoomcastError, type Input, type Problem } from './contract';

const AXES: Readonly<Record<string, { most: number; scale: number }>> = {
  forward: { most: 1, scale: FULL_INPUT },
  strafe: { most: 1, scale: FULL_INPUT },
  turn: { most: 360, scale: DEGREE },
  pitch: { most: 360, scale: DEGREE },
};

export function demand(condition: unknown, message: string): asserts condition {
  if (!condition) throw new RoomcastError(message);
}

/** An error whose message lists its problems, for those who only read the message. */
export function errorFrom(summary: string, problems: readonly Problem[]): RoomcastError {
  const errors = problems
    .filter(({ severity }) => severity === 'error')
    .map(({ line, column, message }) =>
      printable(`Line ${line}${column ? `, column ${column}` : ''}: ${message}`),
    );
  return new RoomcastError([summary, ...errors].join('\n'), problems);
}

export function mapAsText(map: string | object): string {
  if (typeof map === 'string') return map;
  demand(
    Array.isArray(map) || Object.prototype.toString.call(map) === '[object Object]',
    'Give a map as text, a matrix or an object. Read a file as "utf8".',
  );
  try {
    return JSON.stringify(map);
  } catch (error) {
    throw new RoomcastError(`The map cannot be written as JSON: ${String(error)}`);
  }
}

export function toTickInput(input: Input): TickInput {
  demand(typeof input === 'object' && input, 'Give an input such as { forward: 1 }.');
  const whole: Record<keyof TickInput, number> = { ...NO_INPUT };
  for (const name of Object.keys(input) as (keyof Input)[]) {
    if (!Object.hasOwn(NO_INPUT, name)) {
      const advice = suggestion(name, Object.keys(NO_INPUT));
      throw new RoomcastError(`Unknown input ${quote(name)}. ${advice}`);
    }
    const value = input[name];
    if (value === undefined) continue;
    const axis = AXES[name];
    if (axis && typeof value === 'number' && Math.abs(value) <= axis.most) {
      whole[name] = roundEvenly(value * axis.scale);
    } else if (!axis && typeof value === 'boolean') {
      whole[name] = Number(value);
    } else {
      const range = axis ? `a number from -${axis.most} to ${axis.most}` : 'true or false';
      throw new RoomcastError(`"${name}" is ${range}, not ${quote(String(value))}.`);
    }
  }
  return whole;
}
