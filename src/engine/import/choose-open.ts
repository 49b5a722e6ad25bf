import { best } from './counting';
import { listed, Refusal, type Job } from './job';
import { areaOf, cellAt, isMargin, layoutOf, regionsOf } from './regions';
import { isWhole, widthOf, type Sheet } from './sheet';

/** How often a value occurs in a sheet. */
interface Usage {
  onEdge: number;
  inside: number;
}

export type Usages = ReadonlyMap<string, Usage>;

interface Guess {
  readonly open: readonly string[];
  readonly isSure: boolean;
}

/** The last two are a picture's: no colour, and a pale one. */
const OPEN =
  /^(0|-1|[ .·]|_*|(\w+[._])?(empty|floor|open|air|space|none|null|nil|path)|transparent|#([c-f].){3})$/i;
const WALL = /^([#█▓▒■⬛+|=%\u2500-\u257f-]|[xw]|.*wall.*)$/iu;
const COLOR = /^#[\da-f]{6}$/;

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
  const { open, isSure } = asked ? { open: asked, isSure: false } : guess(sheet, usages);
  const isOpen = new Set(open);
  const chosen = among.filter((value) => isOpen.has(value));
  if (among.length > 1 && (!isSure || chosen.length === 0)) job.choices.open = { among, chosen };
  if (chosen.length === 0) {
    const fault = `No value is plainly the floor: the values are ${listed(among)}.`;
    throw new Refusal(`${fault} If this is a map, name the open values with --open.`);
  }
  const walls = among.filter((value) => !isOpen.has(value));
  if (!asked && !isSure && walls.length + chosen.length > 1) {
    job.notes.push(
      `It is ambiguous which values are open. Taken as open: ${listed(chosen)}. ` +
        `As walls: ${listed(walls) || 'none'}. Choose others with --open.`,
    );
  }
  return new Set(chosen);
}

function guess(sheet: Sheet, usages: Usages): Guess {
  const values = [...usages.keys()];
  const { onEdge, inside, total } = countsIn(usages);
  const isUsual = (value: string): boolean =>
    sheet.open && isWhole(value) ? sheet.open.includes(value) : OPEN.test(value);
  const usual = values.filter(isUsual);
  const others = values.filter((value) => !isUsual(value));
  const unknown = others.filter((value) => !isWhole(value) && !WALL.test(value));
  // Letters or odd pixels in the middle of a room are more often its furniture than its walls.
  const marks = unknown.filter((v) => onEdge([v]) === 0 && (!COLOR.test(v) || inside([v]) === 1));
  const unsure = (open: string[]): Guess => ({ open: [...open, ...marks], isSure: false });

  const edging = best(values, (value) => onEdge([value])) as string;
  if (COLOR.test(edging) && unknown.includes(edging)) {
    // A thin pale line round a large dark room is its wall.
    const { enclosed, squares, otherSquares } = layoutOf(sheet, [edging]);
    if (enclosed >= 0.5 && squares >= otherSquares * 8) return unsure([edging]);
  }
  if (usual.length === 0) {
    if (values.length < 2) return { open: [], isSure: false };
    if (!WALL.test(edging) && isMargin(sheet, [edging])) return unsure([edging]);
    const pool = values.filter((value) => value !== edging && !WALL.test(value));
    const floor = pool.length > 0 ? [best(pool, (value) => inside([value])) as string] : [];
    const isEnclosed = onEdge(floor) * 5 <= inside(floor) && inside(floor) * 4 > inside(values);
    const isDrawn = values.length <= 3 && !values.some(isWhole) && floor.length > 0;
    return isEnclosed || isDrawn ? unsure(floor) : { open: [], isSure: false };
  }
  // A table of measurements has many values, and few zeros.
  if (!sheet.open && values.length > 8 && total(usual) * 10 < total(values))
    return { open: [], isSure: false };

  const written = usual.filter((value) => value !== '');
  if (written.length > 1 && !sheet.open) {
    // Two ways to write "nothing": the one that lines the edge is a wall, or the outside.
    const inner = usual.filter((value) => value === '' || onEdge([value]) <= inside([value]) / 2);
    return unsure([best(usual, (value) => inside([value])) as string, ...inner]);
  }
  const floor = otherFloor(sheet, usages, usual);
  if (floor) return unsure(floor);
  // Nothing shows whether a value that is the whole edge, and fills no room, is a field or rock.
  const isAround = !sheet.open && others.length > 0 && onEdge(others) === 0;
  const isSure =
    unknown.length === 0 &&
    !(isAround && !others.some((v) => WALL.test(v)) && layoutOf(sheet, usual).enclosed < 0.25);
  return { open: [...usual, ...marks], isSure };
}

function countsIn(usages: Usages): Record<keyof Usage | 'total', (values: string[]) => number> {
  const sum = (part: keyof Usage) => (values: string[]) =>
    values.reduce((count, value) => count + (usages.get(value)?.[part] ?? 0), 0);
  const [onEdge, inside] = [sum('onEdge'), sum('inside')];
  return { onEdge, inside, total: (values) => onEdge(values) + inside(values) };
}

/** The open values, where those that are usually open only lie round the map or are its walls. */
function otherFloor(sheet: Sheet, usages: Usages, usual: string[]): string[] | undefined {
  const { rows, start } = sheet;
  const { onEdge, inside, total } = countsIn(usages);
  const values = [...usages.keys()];
  const others = values.filter((value) => !usual.includes(value));
  const underStart = start && rows[start[1]]?.[start[0]];
  const pool = others.filter((value) => !WALL.test(value) && value === (underStart ?? value));
  const main = best(pool, (value) => inside([value]));
  if (main === undefined) return undefined;
  const linesEdge =
    onEdge(usual) * 4 >= onEdge(values) * 3 ||
    (onEdge(usual) > inside(usual) && onEdge([main]) === 0 && inside([main]) * 3 > inside(values));
  if (!linesEdge || isMargin(sheet, usual)) return undefined;

  const [width, height] = [widthOf(sheet), rows.length];
  const regions = regionsOf(width, height, (x, y) => !usual.includes(rows[y][x]));
  const cells = best(regions, (region) => region.cells.length)?.cells ?? [];
  const span = (axis: number): number => new Set(cells.map((i) => cellAt(i, width)[axis])).size;
  const [across, down] = [span(0), span(1)];
  const reach = Math.min(across / (width - 2), down / (height - 2));
  // Rooms and passages are one piece that reaches over the sheet, where a rock is small or solid.
  const fillsSheet = reach >= (cells.length * 4 < across * down * 3 ? 0.5 : 0.75);
  if (!underStart && !(fillsSheet && cells.length * 10 >= areaOf(regions) * 9)) return undefined;

  // A value that other values shelter from the outside is the floor of a building.
  const isBare = (x: number, y: number): boolean => usual.includes(rows[y]?.[x] ?? usual[0]);
  const exposed = new Set<string>();
  for (const index of cells) {
    const [x, y] = cellAt(index, width);
    if (isBare(x - 1, y) || isBare(x + 1, y) || isBare(x, y - 1) || isBare(x, y + 1))
      exposed.add(rows[y][x]);
  }
  const sheltered = pool.filter((value) => !exposed.has(value));
  const floor = best(sheltered, (value) => total([value]));
  if (floor !== undefined && total([floor]) * 5 >= cells.length) return [...usual, floor];
  return underStart || !sheet.open ? [main] : undefined;
}
