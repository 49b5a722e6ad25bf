import { isObject, parseJson } from '../map/json';
import { loadMap } from '../map/load';
import { Report } from '../map/report';
import { writeMap } from '../map/write';

/** Marks a map that has lost its layout. Line ends are made "\n" first, so no author's has it. */
const MARK = '\r';
/** A longer map would not make a short link anyway. */
const LONGEST = 256 * 1024;
const RADIX = 36;

/** Ever shorter ways to write a sound map: as bare JSON, and then with one digit for each cell. */
export function squeezedForms(map: string): string[] {
  if (map.length > LONGEST) return [];
  const data = parseJson(map, new Report());
  return [data, withGrids(data, toDigits)]
    .map((form) => MARK + JSON.stringify(form))
    .filter((form) => form.length <= LONGEST);
}

/** Lays a squeezed map out again, and leaves any other as it is. Throws if it is not JSON. */
export function unsqueeze(map: string): string {
  if (!/^\r[[{"]/.test(map) || map.length > LONGEST) return map;
  const json = JSON.stringify(withGrids(JSON.parse(map), fromDigits));
  const { doc } = loadMap(json);
  return doc ? writeMap(doc) : json;
}

function withGrids(map: unknown, change: (grid: unknown) => unknown): unknown {
  if (!isObject(map)) return change(map);
  const { grid, storeys } = map;
  return Array.isArray(storeys)
    ? { ...map, storeys: storeys.map((storey) => withGrids(storey, change)) }
    : { ...map, grid: change(grid) };
}

function toDigits(grid: unknown): unknown {
  const rows = grid as (string | number[])[];
  const fits = (row: string | number[]): row is number[] =>
    Array.isArray(row) && row.every((cell) => cell >= 0 && cell < RADIX);
  if (!rows.every(fits)) return grid;
  return rows.map((row) => row.map((cell) => cell.toString(RADIX)).join('')).join(' ');
}

function fromDigits(grid: unknown): unknown {
  if (typeof grid !== 'string') return grid;
  return grid.split(' ').map((row) => [...row].map((digit) => parseInt(digit, RADIX)));
}
