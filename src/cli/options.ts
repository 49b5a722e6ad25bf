import { InvalidArgumentError, Option } from 'commander';

const LARGEST_PICTURE = 8192;
const LARGEST_FRAME = 1024;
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

function wholeBetween(low: number, high = Number.MAX_SAFE_INTEGER): (value: number) => boolean {
  return (value) => Number.isInteger(value) && value >= low && value <= high;
}

function demand(condition: boolean, advice: string): void {
  if (!condition) throw new InvalidArgumentError(advice);
}

/** Makes the parser of an option that takes one number. */
function number(isAllowed: (value: number) => boolean, advice: string): (text: string) => number {
  return (text) => {
    demand(isAllowed(toNumber(text)), advice);
    return toNumber(text);
  };
}

export const parseHeading = number(Number.isFinite, 'Give degrees: 0 is north and 90 is east.');
export const parseFov = number((fov) => fov >= 1 && fov <= 179, 'Give degrees from 1 to 179.');
export const parsePort = number(
  wholeBetween(0, 65535),
  'Give a whole number up to 65535, or 0 for any free port.',
);
export const parseFrames = number(wholeBetween(1, 64), 'Give a whole number from 1 to 64.');
const parseLevel = number(wholeBetween(1), 'Give a whole number from 1 up.');

/** For every command that takes a map. */
export function levelOption(): Option {
  const description = 'which of several levels in a file, counted from 1 (default: the first)';
  return new Option('--level <number>', description).argParser(parseLevel);
}

export function parsePlace(text: string): Place {
  const [x, y, storey, ...rest] = text.split(',').map(toNumber);
  demand(
    Number.isFinite(x) && Number.isFinite(y) && rest.length === 0,
    'Give X,Y or X,Y,STOREY, such as 2,1.5.',
  );
  demand(wholeBetween(0, Infinity)(storey ?? 0), 'A storey is a whole number, counted from 0.');
  return { x, y, storey };
}

export function parseSize(text: string): Size {
  const advice = `Give WxH, such as 80x24, in whole numbers from 1 to ${LARGEST_PICTURE}.`;
  return toSize(text, wholeBetween(1, LARGEST_PICTURE), advice);
}

export function parseFrameSize(text: string): Size {
  const advice = `Give WxH, such as 480x270, in whole numbers from 1 to ${LARGEST_FRAME}.`;
  return toSize(text, wholeBetween(1, LARGEST_FRAME), advice);
}

export function toSize(text: string, isSide: (side: number) => boolean, advice: string): Size {
  const sides = text.split(/[x×]/i).map(toNumber);
  demand(sides.length === 2 && sides.every(isSide), advice);
  return { width: sides[0], height: sides[1] };
}
