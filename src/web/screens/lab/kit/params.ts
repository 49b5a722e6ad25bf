import { wrap } from '../../../../engine/math/angles';
import { clamp } from '../../../../engine/math/units';

/** A setting in the address's query. `read` makes a valid value of any text. */
interface Param<T> {
  readonly initial: T;
  read(text: string): T;
}

export interface RangeParam extends Param<number> {
  readonly min: number;
  readonly max: number;
}

export type Params = Readonly<Record<string, Param<unknown>>>;
export type ValuesOf<P extends Params> = { readonly [K in keyof P]: P[K]['initial'] };

function numeric<T>(initial: T, tidy: (value: number) => number): Param<number | T> {
  const read = (text: string): number | T =>
    text.trim() !== '' && Number.isFinite(Number(text)) ? tidy(Number(text)) : initial;
  return { initial, read };
}

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits)) + 0;

export function range(initial: number, min: number, max: number, digits = 0): RangeParam {
  return { min, max, ...numeric(initial, (value) => rounded(clamp(value, min, max), digits)) };
}

/** Degrees, which wrap round from 360 to 0. */
export function angle(initial: number, digits = 0): RangeParam {
  const tidy = (value: number): number => rounded(wrap(rounded(value, digits), 360), digits);
  return { min: 0, max: 359, ...numeric(initial, tidy) };
}

/** A number that is null until it is set. */
export function optional({ read }: Param<number>): Param<number | null> {
  return numeric(null, (value) => read(String(value)));
}

/** The first option is the initial one. */
export function choice<const T extends string | number>(options: readonly T[]): Param<T> {
  const [initial] = options;
  return { initial, read: (text) => options.find((option) => `${option}` === text) ?? initial };
}

export function flag(initial = false): Param<boolean> {
  return { initial, read: (text) => (/^(true|false)$/.test(text) ? text === 'true' : initial) };
}

export function matching(initial: string, pattern: RegExp): Param<string> {
  return { initial, read: (text) => (pattern.test(text) ? text : initial) };
}

export function readQuery<P extends Params>(params: P, query = ''): ValuesOf<P> {
  const given = new URLSearchParams(query);
  const entries = Object.entries(params).map(([name, param]) => {
    const text = given.get(name);
    return [name, text === null ? param.initial : param.read(text)];
  });
  return Object.fromEntries(entries) as ValuesOf<P>;
}

/** Holds only the settings that were changed. */
export function writeQuery<P extends Params>(params: P, values: Partial<ValuesOf<P>>): string {
  const changed = Object.keys(params).filter(
    (name) => (values[name] ?? params[name].initial) !== params[name].initial,
  );
  return new URLSearchParams(changed.map((name) => [name, String(values[name])])).toString();
}
