import { InvalidArgumentError, Option } from 'commander';

const LARGEST_PICTURE = 8192;
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

export interface Place {
  readonly x: number;
  readonly y: number;
  readonly storey?: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Stricter than `Number`, which takes an empty string for 0. */
export function toNumber(text: string): number {
  return DECIMAL.test(text.trim()) ? Number(text) : NaN;
}

function isWholeBetween(value: number, low: number, high: number): boolean {
  return Number.isInteger(value) && value >= low && value <= high;
}

function demand(condition: boolean, advice: string): void {
  if (!condition) throw new InvalidArgumentError(advice);
}

export function parseHeading(text: string): number {
  const degrees = toNumber(text);
  demand(Number.isFinite(degrees), 'Give degrees: 0 is north and 90 is east.');
  return degrees;
}

export function parseFov(text: string): number {
  const degrees = toNumber(text);
  demand(degrees >= 1 && degrees <= 179, 'Give degrees from 1 to 179.');
  return degrees;
}

export function parsePort(text: string): number {
  const port = toNumber(text);
  demand(
    isWholeBetween(port, 0, 65535),
    'Give a whole number up to 65535, or 0 for any free port.',
  );
  return port;
}

/** For every command that takes a map. */
export function levelOption(): Option {
  const description = 'which of several levels in a file, counted from 1 (default: the first)';
  return new Option('--level <number>', description).argParser((text) => {
    const level = toNumber(text);
    demand(isWholeBetween(level, 1, Number.MAX_SAFE_INTEGER), 'Give a whole number from 1 up.');
    return level;
  });
}

export function parsePlace(text: string): Place {
  const [x, y, storey, ...rest] = text.split(',').map(toNumber);
  demand(
    Number.isFinite(x) && Number.isFinite(y) && rest.length === 0,
    'Give X,Y or X,Y,STOREY, such as 2,1.5.',
  );
  demand(isWholeBetween(storey ?? 0, 0, Infinity), 'A storey is a whole number, counted from 0.');
  return { x, y, storey };
}

export function parseSize(text: string): Size {
  const advice = `Give WxH, such as 80x24, in whole numbers from 1 to ${LARGEST_PICTURE}.`;
  return toSize(text, (side) => isWholeBetween(side, 1, LARGEST_PICTURE), advice);
}

export function toSize(text: string, isSide: (side: number) => boolean, advice: string): Size {
  const sides = text.split(/[x×]/i).map(toNumber);
  demand(sides.length === 2 && sides.every(isSide), advice);
  return { width: sides[0], height: sides[1] };
}
