import { greatest, max, sum } from 'd3-array';
import { floorLikeness, hasRooms, isThick } from './floor-shape';
import { listed, Refusal, type Job } from './job';
import { besideVoid, maskOf, roomsIn, type Mask } from './rooms';
import { isWhole, tally, widthOf, type Sheet } from './sheet';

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
    chosen.length > 0 &&
    !(asked ?? layer ?? width ?? sheet.isMap) &&
    holdsData(sheet, new Set(walls));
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

/** Leaving out the commonest wall, a quarter of a floor plan is indoors, or over half is open. */
function holdsData({ rows }: Sheet, isWall: ReadonlySet<string>): boolean {
  const [cells, width] = [rows.flat(), widthOf(rows)];
  const walls = cells.filter((value) => isWall.has(value));
  const rest = cells.length - (max(tally(walls).values()) ?? 0);
  if (roomsIn(maskOf(rows, (value) => !isWall.has(value))).flat().length * 4 >= rest) return false;
  // Points can pass for a narrow field. But they seldom repeat, and are large or lie on one floor.
  const isVaried = width <= WIDEST_RECORD && new Set(rows.map(String)).size * 3 > rows.length * 2;
  const isLarge = walls.filter((value) => Number(value) > 3).length * 2 > rows.length;
  const isLevel = width === 3 && rows.length > 3 && rows.every(([, y]) => y === '0');
  // The rows of a table of data are often numbered.
  const isNumbered = new Set(rows.map(([first]) => first)).size >= Math.max(9, rows.length);
  const isField = (cells.length - walls.length) * 2 > rest && !isNumbered;
  return !isField || (isVaried && (isLarge || isLevel)) || (width < 3 && isWall.size > 1);
}

/** The open values, or null if they are plainly the usual ones. None if it cannot be told. */
function guess({ rows, open }: Sheet, counts: Counts, usual: string[]): string[] | null {
  const edge = tally(
    rows.flatMap((row, y) =>
      row.filter((_, x) => !x || !y || x === row.length - 1 || y === rows.length - 1),
    ),
  );
  const all = (value: string): number => counts.get(value) ?? 0;
  const onEdge = (value: string): number => edge.get(value) ?? 0;
  const inside = (value: string): number => all(value) - onEdge(value);
  const edging = greatest(counts.keys(), onEdge) as string;
  const others = [...counts.keys()].filter((value) => !usual.includes(value));
  const unknown = others.filter((value) => !WALL.test(value) && !isWhole(value));
  // Letters or odd pixels in a room or a field are more often its furniture than its walls.
  const isField = sum(usual, onEdge) > MOST_GATES;
  const marks = unknown.filter((v) =>
    all(v) > 1 ? !onEdge(v) && !COLOR.test(v) : isField || !onEdge(v),
  );
  const maskFor = (values: string[]): Mask => maskOf(rows, (v) => values.includes(v) || all(v) < 2);

  // The rival is the likeliest floor if the usual values are not that.
  const hasNoUsual = usual.length === 0 || (COLOR.test(edging) && others.includes(edging));
  const rivals = (hasNoUsual ? [...counts.keys()] : others).filter((value) => value !== edging);
  const rival = greatest(rivals, inside) ?? '';
  const isWalledIn = inside(rival) > 1 && onEdge(rival) <= Math.max(MOST_GATES, inside(rival) / 5);
  if (hasNoUsual) {
    const mask = maskFor([rival, ...marks]);
    const likeness = floorLikeness(mask);
    // Pale pixels are the usual floor, so even a small room of them is no boulder.
    const isRoom = usual.includes(rival) ? isThick(mask) : hasRooms(mask);
    const isFloor = isWalledIn && (likeness > 0 || (likeness === 0 && isRoom));
    if (isFloor || (WALL.test(edging) && unknown.includes(rival))) return [rival, ...marks];
    const isScattered =
      onEdge(rival) > 1 && inside(rival) > 1 && inside(rival) * 2 < inside(edging);
    return isScattered || likeness < 0 ? [edging] : [];
  }
  if (usual.filter(Boolean).length > 1 && !open) {
    // Two ways to write "nothing": the one that lines the edge is a wall, or the outside.
    const within = usual.filter((value) => value === '' || onEdge(value) <= inside(value) / 2);
    return [greatest(usual, inside) as string, ...within, ...marks];
  }
  // Where the edge is no known wall, more furniture than floor may be the walls of a building.
  if (unknown.includes(edging) && sum(marks, all) > sum(usual, all)) return [];
  const isVoid = sum(others, onEdge) <= Math.min(MOST_GATES, onEdge(edging) / 3);
  const mayBeFloor =
    isWalledIn && !WALL.test(rival) && (isVoid || !(open || marks.includes(rival)));
  const likeness = mayBeFloor ? floorLikeness(maskFor(isVoid ? others : [rival]), isVoid) : 0;
  if (likeness > 0 && (isVoid || COLOR.test(edging))) {
    // Walls keep a building's floor from the void round it. With none, what lines the edge is rock.
    const exposed = besideVoid(rows, usual);
    const floor = others.find((v) => !exposed.has(v) && all(v) * 5 >= sum(others, all));
    if (floor) return [...usual, floor, ...marks];
    if (all(rival) > 4 * sum(others, (v) => (v === rival || onEdge(v) ? 0 : all(v))))
      return [rival, ...marks.filter((mark) => !onEdge(mark))];
    return open ? usual : [];
  }
  // Inside a frame of a third value, either of two may be the floor.
  const isOutnumbered =
    mayBeFloor && !isVoid && all(rival) > sum(usual, all) && !hasRooms(maskFor(usual));
  const claim = Math.max(likeness, Number(isOutnumbered));
  if (claim > 0 && claim > floorLikeness(maskFor(usual))) return [];
  const isSure = unknown.length === 0 && claim === 0 && !(mayBeFloor && isVoid && !open);
  return isSure ? null : [...usual, ...marks];
}
