import { best } from './counting';
import { listed, Refusal, type Job } from './job';
import { areaOf, regionsOf, STEPS, type CellTest } from './rooms';
import { isWhole, widthOf, type Sheet } from './sheet';

/** How often a value occurs in a sheet. */
interface Usage {
  onEdge: number;
  inside: number;
}

export type Usages = ReadonlyMap<string, Usage>;

/** The last two are a picture's: no colour, and a pale one. */
const OPEN =
  /^(0|-1|[ .·]|_*|(\w+[._])?(empty|floor|open|air|space|none|null|nil|path)|transparent|#([c-f].){3})$/i;
const WALL = /^([#█▓▒■⬛+|=%\u2500-\u257f-]|[xw]|.*wall.*)$/iu;
const COLOR = /^#[\da-f]{6}$/;
const MOST_VALUES = 256;
/** The ways in and out of a maze. */
const MOST_GATES = 4;

export function usagesIn({ rows }: Sheet): Usages {
  const usages = new Map<string, Usage>();
  rows.forEach((row, y) => {
    row.forEach((value, x) => {
      let usage = usages.get(value);
      if (!usage) usages.set(value, (usage = { onEdge: 0, inside: 0 }));
      if (x === 0 || y === 0 || x === row.length - 1 || y === rows.length - 1) usage.onEdge++;
      else usage.inside++;
    });
  });
  return usages;
}

/** The values that can be walked on. */
export function chooseOpen(sheet: Sheet, usages: Usages, job: Job): Set<string> {
  const among = [...usages.keys()].sort((a, b) => Number(a) - Number(b) || (a < b ? -1 : 1));
  const asked = job.options.open;
  const usual = among.filter((value) =>
    sheet.open && isWhole(value) ? sheet.open.includes(value) : OPEN.test(value),
  );
  const guessed = asked ?? guess(sheet, usages, usual);
  const isOpen = new Set(guessed ?? usual);
  const chosen = among.filter((value) => isOpen.has(value));
  if (among.length > 1 && guessed) job.choices.open = { among, chosen };
  if (chosen.length === 0) {
    const fault = `No value is plainly the floor: the values are ${listed(among)}.`;
    throw new Refusal(`${fault} If this is a map, name the open values with --open.`);
  }
  const walls = among.filter((value) => !isOpen.has(value));
  if (!asked && guessed && among.length > 1) {
    job.notes.push(
      `It is ambiguous which values are open. Taken as open: ${listed(chosen)}. ` +
        `As walls: ${listed(walls) || 'none'}. Choose others with --open.`,
    );
  }
  return new Set(chosen);
}

/** The open values, or null if they are plainly the usual ones. None if it cannot be told. */
function guess(sheet: Sheet, usages: Usages, usual: string[]): string[] | null {
  const sum =
    (part: keyof Usage) =>
    (...some: string[]) =>
      some.reduce((count, value) => count + (usages.get(value)?.[part] ?? 0), 0);
  const [onEdge, inside] = [sum('onEdge'), sum('inside')];
  const others = [...usages.keys()].filter((value) => !usual.includes(value));
  const pool = others.filter((value) => !WALL.test(value));
  const unknown = pool.filter((value) => !isWhole(value));
  // Letters or odd pixels in the middle of a room are more often its furniture than its walls.
  const marks = unknown.filter((v) => onEdge(v) === 0 && (!COLOR.test(v) || inside(v) === 1));
  const edging = best(usages.keys(), onEdge) as string;
  if (usages.size < 2) return usual.length > 0 ? null : [];
  if (usages.size > MOST_VALUES && usual.length === 0) return [];
  const count = (values: string[]): number =>
    values.reduce((total, value) => total + onEdge(value) + inside(value), 0);
  // A table of measurements has many values, and few zeros.
  if (!sheet.open && usages.size > 8 && usual.length > 0 && count(usual) * 9 < count(others))
    return [];

  if (pool.includes(edging) && (usual.length === 0 || COLOR.test(edging))) {
    const { enclosed, squares, otherSquares } = layoutOf(sheet, [edging]);
    // Thin walls round a large room of the edge's own value stand on that value.
    if (enclosed >= 0.5 && squares >= otherSquares * 8) return [edging, ...marks];
  }
  if (usual.length === 0) {
    const floor =
      best(
        pool.filter((value) => value !== edging),
        inside,
      ) ?? '';
    const isEnclosed = onEdge(floor) * 5 <= inside(floor) && inside(floor) * 4 > inside(...others);
    return isEnclosed ? [floor, ...marks] : [];
  }
  if (usual.filter(Boolean).length > 1 && !sheet.open) {
    // Two ways to write "nothing": the one that lines the edge is a wall, or the outside.
    const inner = usual.filter((value) => value === '' || onEdge(value) <= inside(value) / 2);
    return [best(usual, inside) as string, ...inner, ...marks];
  }
  const edgeWalls = others.reduce((total, value) => total + onEdge(value), 0);
  if (pool.length > 0 && edgeWalls <= Math.min(MOST_GATES, onEdge(edging) / 3)) {
    const { enclosed, squares, otherSquares } = layoutOf(sheet, usual);
    if (enclosed < 0.25) {
      const floor = best(sheltered(sheet, pool, usual), inside);
      if (floor && inside(floor) * 5 >= count(others)) return [...usual, floor, ...marks];
      if (pool.includes(sheet.underStart ?? '')) return [sheet.underStart as string, ...marks];
      const isPath = !sheet.open && squares <= otherSquares && isMaze(sheet, usual);
      if (isPath) return [best(pool, inside) as string, ...marks];
      // Nothing shows whether a value that is the whole edge, and fills no room, is a field or rock.
      if (!sheet.open && edgeWalls === 0) return [...usual, ...marks];
    }
  }
  return unknown.length > 0 ? [...usual, ...marks] : null;
}

/** How some values lie in a sheet. Walls are thin, so squares of four like cells suggest floor. */
function layoutOf(
  sheet: Sheet,
  values: string[],
): Record<'enclosed' | 'squares' | 'otherSquares', number> {
  const [width, height] = [widthOf(sheet), sheet.rows.length];
  const has: CellTest = (x, y) => values.includes(sheet.rows[y][x]);
  let [squares, otherSquares] = [0, 0];
  for (let y = 2; y < height - 1; y++) {
    for (let x = 2; x < width - 1; x++) {
      const count = +has(x, y) + +has(x - 1, y) + +has(x, y - 1) + +has(x - 1, y - 1);
      if (count === 4) squares++;
      else if (count === 0) otherSquares++;
    }
  }
  const regions = regionsOf(width, height, has);
  const rooms = regions.filter(({ isInside, cells }) => isInside && cells.length > 1);
  const largest = best(rooms, ({ cells }) => cells.length)?.cells.length ?? 0;
  // Their largest room, or half of all their rooms, as a share of the other cells.
  const enclosed = Math.max(largest, areaOf(rooms) / 2) / (width * height - areaOf(regions));
  return { enclosed, squares, otherSquares };
}

/** The values that walls keep from the void round a building, as they do its floor. */
function sheltered({ rows }: Sheet, values: string[], voids: string[]): Set<string> {
  const left = new Set(values);
  const isVoid: CellTest = (x, y) => voids.includes(rows[y]?.[x] ?? voids[0]);
  rows.forEach((row, y) =>
    row.forEach(
      (value, x) => STEPS.some(([dx, dy]) => isVoid(x + dx, y + dy)) && left.delete(value),
    ),
  );
  return left;
}

/** Whether the other cells are one network that fills the sheet, and not a fence with a gate. */
function isMaze(sheet: Sheet, walls: string[]): boolean {
  const [width, height] = [widthOf(sheet), sheet.rows.length];
  const regions = regionsOf(
    width - 2,
    height - 2,
    (x, y) => !walls.includes(sheet.rows[y + 1][x + 1]),
  );
  const cells = best(regions, (region) => region.cells.length)?.cells ?? [];
  const [xs, ys] = [0, 1].map((axis) =>
    [...new Set(cells.map((cell) => cell[axis]))].sort((a, b) => a - b),
  );
  const isEnd = (places: number[], at: number): boolean => at === places[0] || at === places.at(-1);
  const outline = cells.filter(([x, y]) => isEnd(xs, x) || isEnd(ys, y));
  const gaps = 2 * (xs.length + ys.length) - 4 - outline.length;
  const hollow = xs.length * ys.length - cells.length;
  const isFence = gaps === 1 && hollow * 5 > cells.length;
  const reach = Math.min(xs.length / (width - 2), ys.length / (height - 2));
  return reach >= 0.75 && cells.length * 10 >= areaOf(regions) * 9 && !isFence;
}
