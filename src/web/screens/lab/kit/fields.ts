import { wrap } from '../../../../engine/math/angles';
import { clamp } from '../../../../engine/math/units';

/** One setting. `read` makes a valid value of any text, so an address can hold nothing harmful. */
interface Field<T> {
  readonly initial: T;
  read(text: string): T;
}

export interface RangeField extends Field<number> {
  readonly min: number;
  readonly max: number;
}

export type Fields = Readonly<Record<string, Field<unknown>>>;
export type Values<F extends Fields> = { readonly [K in keyof F]: F[K]['initial'] };

function numeric<T>(initial: T, tidy: (value: number) => number): Field<number | T> {
  const read = (text: string): number | T =>
    text.trim() !== '' && Number.isFinite(Number(text)) ? tidy(Number(text)) : initial;
  return { initial, read };
}

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits)) + 0;

export function range(initial: number, min: number, max: number, digits = 0): RangeField {
  return { min, max, ...numeric(initial, (value) => rounded(clamp(value, min, max), digits)) };
}

/** Degrees, which wrap round from 360 to 0. */
export function angle(initial: number, digits = 0): RangeField {
  const tidy = (value: number): number => rounded(wrap(rounded(value, digits), 360), digits);
  return { min: 0, max: 359, ...numeric(initial, tidy) };
}

/** A number that is null until it is set. */
export function optional({ read }: Field<number>): Field<number | null> {
  return numeric(null, (value) => read(String(value)));
}

/** The first option is the initial one. */
export function choice<const T extends string | number>(options: readonly T[]): Field<T> {
  const [initial] = options;
  return { initial, read: (text) => options.find((option) => `${option}` === text) ?? initial };
}

export function flag(initial = false): Field<boolean> {
  return { initial, read: (text) => (/^(true|false)$/.test(text) ? text === 'true' : initial) };
}

export function matching(initial: string, pattern: RegExp): Field<string> {
  return { initial, read: (text) => (pattern.test(text) ? text : initial) };
}

export function readQuery<F extends Fields>(fields: F, query: string): Values<F> {
  const given = new URLSearchParams(query);
  const entries = Object.entries(fields).map(([name, field]) => {
    const text = given.get(name);
    return [name, text === null ? field.initial : field.read(text)];
  });
  return Object.fromEntries(entries) as Values<F>;
}

/** Holds only the settings that were changed. */
export function writeQuery<F extends Fields>(fields: F, values: Partial<Values<F>>): string {
  const changed = Object.keys(fields).filter(
    (name) => (values[name] ?? fields[name].initial) !== fields[name].initial,
  );
  return new URLSearchParams(changed.map((name) => [name, String(values[name])])).toString();
}
