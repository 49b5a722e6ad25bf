import { best, sum, tally } from './counting';
import { groundOrRock } from './ground-or-rock';
import { listed, Refusal, type Job } from './job';
import { besideVoid, floorOf, type Mask } from './rooms';
import { isWhole, widthOf, type Sheet } from './sheet';

/** How often each value occurs in a sheet. */
export type Counts = ReadonlyMap<string, number>;

/** The last two are a picture's: no colour, and a pale one. */
const OPEN =
  /^(0|-1|[ .·]|_*|(\w+[._])?(empty|floor|open|air|space|none|null|nil|path)|transparent|#([c-f].){3})$/i;
const WALL = /^([#█▓▒■⬛+|=%\u2500-\u257f-]|[xw]|.*wall.*)$/iu;
const COLOR = /^#[\da-f]{6}$/;
/** The ways in and out of a maze. */
const MOST_GATES = 4;
/** The most numbers in a record, such as a point or a line segment. */
const WIDEST_RECORD = 6;

/** The values that can be walked on. */
export function chooseOpen(sheet: Sheet, counts: Counts, job: Job): Set<string> {
  const among = [...counts.keys()].sort((a, b) => Number(a) - Number(b) || (a < b ? -1 : 1));
  const { open: asked, layer, width } = job.options;
  const usual = among.filter((value) =>
    sheet.open && isWhole(value) ? sheet.open.includes(value) : OPEN.test(value),
  );
  const guessed = !asked && among.length > 1 ? guess(sheet, counts, usual) : null;
  const isOpen = new Set(asked ?? guessed ?? usual);
  const [chosen, walls] = [true, false].map((is) => among.filter((one) => isOpen.has(one) === is));
  const isData =
    chosen.length > 0 && !(asked ?? layer ?? width ?? sheet.isMap) && !isPlan(sheet, counts, walls);
  if (among.length > 1 && (asked ?? guessed ?? isData)) job.choices.open = { among, chosen };
  if (chosen.length === 0 || isData) {
    const data = 'This encloses no room, and seems to be data such as points or line segments. ';
    const fault = `${isData ? data : ''}No value is plainly the floor: the values are ${listed(among)}.`;
    throw new Refusal(`${fault} If this is a map, name the open values with --open.`);
  }
  if (!guessed) return isOpen;
  const taken = `Taken as open: ${listed(chosen)}. As walls: ${listed(walls) || 'none'}.`;
  job.notes.push(`It is ambiguous which values are open. ${taken} Choose others with --open.`);
  return isOpen;
}

/** Leaving out the commonest wall, a quarter of a floor plan is enclosed, or over half is open. */
function isPlan(sheet: Sheet, counts: Counts, walls: string[]): boolean {
  const isRecords = holdsRecords(sheet, walls);
  // Any other pattern of 0 and 1, or of floor and one drawn wall, is a plan.
  if (!isRecords && walls.length < 2 && !(Number(walls[0]) > 1)) return true;
  const isWall = new Set(walls);
  const { open, indoors, hasRoom } = floorOf(maskWhere(sheet, (value) => !isWall.has(value)));
  const all = (value = ''): number => counts.get(value) ?? 0;
  const rest = sum([...counts.values()]) - all(best(walls, all));
  return isRecords ? hasRoom && indoors * 4 >= rest : indoors * 4 >= rest || open * 2 > rest;
}

/** Points can pass for a narrow field. But they seldom repeat, and are large or lie on one floor. */
function holdsRecords({ rows, isText }: Sheet, walls: string[]): boolean {
  const width = widthOf(rows);
  if (width < 3) return walls.length > 1;
  if (width > WIDEST_RECORD || new Set(rows.map(String)).size * 3 <= rows.length * 2) return false;
  const isFloor = width === 3 && !isText && rows.length > 3 && rows.every(([, y]) => y === '0');
  return isFloor || rows.flat().filter((value) => Number(value) > 3).length * 2 > rows.length;
}

function maskWhere({ rows }: Sheet, test: (value: string) => boolean): Mask {
  const length = widthOf(rows);
  return rows.map((row) => Array.from({ length }, (_, x) => x < row.length && test(row[x])));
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
  const judge = (outer: string[]): ReturnType<typeof groundOrRock> => {
    const mask = maskWhere(sheet, (value) => outer.includes(value));
    return groundOrRock(mask, usual.includes(edging));
  };

  const inner = others.filter((value) => value !== edging);
  const rival = best(inner, inside) ?? '';

  // With no usual floor, or in a picture, the edge may be the ground that walls stand on.
  const mayBeGround = pool.includes(edging) && (usual.length === 0 || COLOR.test(edging));
  const edgeIs = mayBeGround ? judge([edging]) : 'rock';
  // Values that occur once are marks on a board, and show neither its walls nor its floor.
  if (edgeIs === 'either' || (usual.length === 0 && all(rival) < 2)) return [];
  if (edgeIs === 'ground') return [edging, ...marks.filter((value) => inside(value) === 1)];
  if (usual.length === 0) {
    const isCommon = inside(rival) * 4 > sum((edgeIs ? inner : others).map(inside));
    const isWalled =
      onEdge(rival) * 5 <= inside(rival) || (WALL.test(edging) && unknown.includes(rival));
    return isCommon && isWalled ? [rival, ...marks] : [];
  }
  if (usual.filter(Boolean).length > 1 && !sheet.open) {
    // Two ways to write "nothing": the one that lines the edge is a wall, or the outside.
    const within = usual.filter((value) => value === '' || onEdge(value) <= inside(value) / 2);
    return [best(usual, inside) as string, ...within, ...marks];
  }
  const edgeWalls = sum(others.map(onEdge));
  const isVoid = pool.length > 0 && edgeWalls <= Math.min(MOST_GATES, onEdge(edging) / 3);
  const outer = isVoid && Math.min(rows.length, rows[0].length) > 2 ? judge(usual) : 'ground';
  if (outer !== 'ground') {
    // Walls keep a building's floor from the void round it.
    const exposed = besideVoid(rows, usual);
    const floor = best(pool, (value) => (exposed.has(value) ? -Infinity : inside(value)));
    if (floor && inside(floor) * 5 >= sum(others.map(all))) return [...usual, floor, ...marks];
    if (pool.includes(underStart)) return [underStart, ...marks];
    if (!sheet.open && outer === 'rock') return [best(pool, inside) as string, ...marks];
    if (!sheet.open && edgeWalls === 0) return [...usual, ...marks];
  }
  const isRival = pool.includes(rival) && onEdge(rival) <= MOST_GATES && !sheet.open;
  const [usualArea, isFramed] = [sum(usual.map(all)), inside(edging) === 0];
  if (isRival && !usual.includes(edging) && all(rival) * 2 > usualArea + sum(inner.map(all))) {
    // A floor is one piece. Where the usual one lies in bits, those are walls if no others are.
    const [own, other] = [usual, [rival]].map(
      (values) => floorOf(maskWhere(sheet, (value) => values.includes(value))).main.length,
    );
    const isBroken = own <= usualArea * (isFramed ? 0.9 : 0.5) && own * 1.5 <= other;
    return isBroken ? [rival, ...(isFramed ? [] : usual), ...marks] : [...usual, ...marks];
  }
  return unknown.length > 0 ? [...usual, ...marks] : null;
}
