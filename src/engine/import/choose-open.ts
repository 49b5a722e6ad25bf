import { best, spanOf, sum, tally } from './counting';
import { listed, Refusal, type Job } from './job';
import { areaOf, besideVoid, regionsOf } from './rooms';
import { cellsWhere, isWhole, widthOf, type Sheet } from './sheet';

/** How often each value occurs in a sheet. */
export type Counts = ReadonlyMap<string, number>;

/** The last two are a picture's: no colour, and a pale one. */
const OPEN =
  /^(0|-1|[ .·]|_*|(\w+[._])?(empty|floor|open|air|space|none|null|nil|path)|transparent|#([c-f].){3})$/i;
const WALL = /^([#█▓▒■⬛+|=%\u2500-\u257f-]|[xw]|.*wall.*)$/iu;
const COLOR = /^#[\da-f]{6}$/;
const MOST_VALUES = 256;
/** The ways in and out of a maze. */
const MOST_GATES = 4;

/** The values that can be walked on. */
export function chooseOpen(sheet: Sheet, counts: Counts, job: Job): Set<string> {
  const among = [...counts.keys()].sort((a, b) => Number(a) - Number(b) || (a < b ? -1 : 1));
  const asked = job.options.open;
  const usual = among.filter((value) =>
    sheet.open && isWhole(value) ? sheet.open.includes(value) : OPEN.test(value),
  );
  const guessed = !asked && among.length > 1 ? guess(sheet, counts, usual) : null;
  const isOpen = new Set(asked ?? guessed ?? usual);
  const chosen = among.filter((value) => isOpen.has(value));
  if (among.length > 1 && (asked ?? guessed)) job.choices.open = { among, chosen };
  if (chosen.length === 0) {
    const fault = `No value is plainly the floor: the values are ${listed(among)}.`;
    throw new Refusal(`${fault} If this is a map, name the open values with --open.`);
  }
  if (!guessed) return isOpen;
  const walls = listed(among.filter((value) => !isOpen.has(value))) || 'none';
  const taken = `Taken as open: ${listed(chosen)}. As walls: ${walls}.`;
  job.notes.push(`It is ambiguous which values are open. ${taken} Choose others with --open.`);
  return isOpen;
}

/** The open values, or null if they are plainly the usual ones. None if it cannot be told. */
function guess(sheet: Sheet, counts: Counts, usual: string[]): string[] | null {
  const { rows, underStart = '' } = sheet;
  const edge = tally(
    rows.flatMap((row, y) =>
      row.filter((_, x) => !x || !y || x === row.length - 1 || y === rows.length - 1),
    ),
  );
  const all = (value: string): number => counts.get(value) ?? 0;
  const onEdge = (value: string): number => edge.get(value) ?? 0;
  const inside = (value: string): number => all(value) - onEdge(value);
  const others = [...counts.keys()].filter((value) => !usual.includes(value));
  const pool = others.filter((value) => !WALL.test(value));
  const unknown = pool.filter((value) => !isWhole(value));
  // Letters or odd pixels in the middle of a room are more often its furniture than its walls.
  const marks = unknown.filter((v) => onEdge(v) === 0 && (!COLOR.test(v) || inside(v) === 1));
  const edging = best(counts.keys(), onEdge) as string;
  // A table of measurements has many values, and few zeros.
  const hasFewZeros =
    !sheet.open && counts.size > 8 && sum(usual.map(all)) * 9 < sum(others.map(all));
  if (usual.length > 0 ? hasFewZeros : counts.size > MOST_VALUES) return [];

  if (pool.includes(edging) && (usual.length === 0 || COLOR.test(edging))) {
    const { enclosed, squares, otherSquares } = layoutOf(sheet, [edging]);
    // Thin walls round a large room of the edge's own value stand on that value.
    if (enclosed >= 0.5 && squares >= otherSquares * 8) return [edging, ...marks];
  }
  if (usual.length === 0) {
    const inner = pool.filter((value) => value !== edging);
    const floor = best(inner, inside) ?? '';
    const isCommon = inside(floor) * 4 > sum(others.map(inside));
    return isCommon && onEdge(floor) * 5 <= inside(floor) ? [floor, ...marks] : [];
  }
  if (usual.filter(Boolean).length > 1 && !sheet.open) {
    // Two ways to write "nothing": the one that lines the edge is a wall, or the outside.
    const inner = usual.filter((value) => value === '' || onEdge(value) <= inside(value) / 2);
    return [best(usual, inside) as string, ...inner, ...marks];
  }
  const edgeWalls = sum(others.map(onEdge));
  const isVoid = pool.length > 0 && edgeWalls <= Math.min(MOST_GATES, onEdge(edging) / 3);
  const layout = isVoid && layoutOf(sheet, usual);
  if (layout && layout.enclosed < 0.25) {
    // Walls keep a building's floor from the void round it.
    const exposed = besideVoid(rows, usual);
    const floor = best(pool, (value) => (exposed.has(value) ? -Infinity : inside(value)));
    if (floor && inside(floor) * 5 >= sum(others.map(all))) return [...usual, floor, ...marks];
    if (pool.includes(underStart)) return [underStart, ...marks];
    if (!sheet.open && isMaze(sheet, usual, layout))
      return [best(pool, inside) as string, ...marks];
    // Nothing shows whether a value that is the whole edge, and fills no room, is a field or rock.
    if (!sheet.open && edgeWalls === 0) return [...usual, ...marks];
  }
  return unknown.length > 0 ? [...usual, ...marks] : null;
}

type Layout = Record<'enclosed' | 'squares' | 'otherSquares', number>;

/** How some values lie in a sheet. Walls are thin, so squares of four like cells suggest floor. */
function layoutOf({ rows }: Sheet, values: string[]): Layout {
  const [width, height] = [widthOf(rows), rows.length];
  const has = (x: number, y: number): boolean => values.includes(rows[y][x]);
  const squaresWith = (count: number): number =>
    cellsWhere(rows, (_, x, y) => {
      const isInner = x > 1 && y > 1 && x < width - 1 && y < height - 1;
      return isInner && +has(x, y) + +has(x - 1, y) + +has(x, y - 1) + +has(x - 1, y - 1) === count;
    }).length;
  const regions = regionsOf(width, height, has);
  const rooms = regions.filter(({ isInside, cells }) => isInside && cells.length > 1);
  const largest = widthOf(rooms.map(({ cells }) => cells));
  // Their largest room, or half of all their rooms, as a share of the other cells.
  const enclosed = Math.max(largest, areaOf(rooms) / 2) / (width * height - areaOf(regions));
  return { enclosed, squares: squaresWith(4), otherSquares: squaresWith(0) };
}

/** Whether the other cells are one network that fills the sheet, and no fence round one field. */
function isMaze({ rows }: Sheet, walls: string[], layout: Layout): boolean {
  const [width, height] = [widthOf(rows) - 2, rows.length - 2];
  if (width < 1 || height < 1 || layout.squares > layout.otherSquares) return false;
  const regions = regionsOf(width, height, (x, y) => !walls.includes(rows[y + 1][x + 1]));
  const cells = best(regions, (region) => region.cells.length)?.cells ?? [];
  const [left, across] = spanOf(cells.map(([x]) => x));
  const [top, down] = spanOf(cells.map(([, y]) => y));
  const inner = cells.filter(
    ([x, y]) => x > left && x < left + across - 1 && y > top && y < top + down - 1,
  );
  const gaps = 2 * (across + down) - 4 - (cells.length - inner.length);
  const isFence = gaps === 1 && layout.enclosed < 0.1 && across * down > 1.2 * cells.length;
  const reach = Math.min(across / width, down / height);
  return reach >= 0.75 && cells.length * 10 >= areaOf(regions) * 9 && !isFence;
}
