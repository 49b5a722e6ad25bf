/** One room with a puzzle in it, and a door to the exit that the puzzle opens. */
import type { MapData } from '../map/write';
import { shuffled, type Random } from '../math/random';
import { opposite, SIDE_NAMES, SIDES, turnSide, type Side } from '../math/sides';
import { beyond, cellsOf, type Point, type Rect } from './rect';

export const PUZZLE_KINDS = ['crates', 'beams'] as const;
export type PuzzleKind = (typeof PUZZLE_KINDS)[number];

const [LEAST_SIDE, MOST_SIDE] = [8, 20];
export const PUZZLE_SIZES = `A puzzle room's sides are from ${LEAST_SIDE} to ${MOST_SIDE} cells.`;

const STYLES = ['temple', 'manor', 'library'];
const PILLAR_SHARE = 0.1;
const PULLS_A_CRATE = 4;
const FLOOR = '.';

export function isPuzzleSize(width: number, height: number): boolean {
  return [width, height].every((side) => side >= LEAST_SIDE && side <= MOST_SIDE);
}

/** The room's characters, as they are drawn. */
class Chamber {
  readonly rows: string[][];

  constructor(
    { width, height }: Rect,
    readonly floor: Rect,
    readonly random: Random,
  ) {
    this.rows = Array.from({ length: height }, () => Array<string>(width).fill('#'));
    for (const cell of cellsOf(floor)) this.set(cell, FLOOR);
  }

  set({ x, y }: Point, mark: string): void {
    this.rows[y][x] = mark;
  }

  isFree({ x, y }: Point): boolean {
    return this.rows[y]?.[x] === FLOOR;
  }

  /** So many free cells, at random. */
  some(count: number): Point[] {
    const free = cellsOf(this.floor).filter((cell) => this.isFree(cell));
    return shuffled(free, this.random).slice(0, count);
  }

  addPillars(): void {
    const count = Math.round(PILLAR_SHARE * this.floor.width * this.floor.height);
    for (const cell of this.some(count)) this.set(cell, '#');
  }
}

/** One try at a map, not yet proven. Null if its puzzle came out too easy. */
export function buildPuzzle(
  kind: PuzzleKind,
  bounds: Rect,
  layout: Random,
  decor: Random,
): MapData | null {
  const floor = { x: 1, y: 1, width: bounds.width - 4, height: bounds.height - 2 };
  const chamber = new Chamber(bounds, floor, layout);
  const y = layout.between(2, floor.height - 1);
  chamber.rows[y].splice(floor.width, 3, ',', 'D', 'E');
  chamber.set({ x: 1, y }, ',');

  const size = 2 + Math.min(3, Math.floor((floor.width * floor.height) / 40));
  const map = kind === 'crates' ? layCrates(chamber, size) : layBeam(chamber, size + 1);
  return (
    map && {
      style: decor.pick(STYLES),
      ceiling: 2,
      start: { at: [1, y], heading: 90 },
      ...map,
      legend: {
        ...map.legend,
        D: { thing: { kind: 'door', name: 'gate', wires: 'all' } },
        E: { thing: { kind: 'exit' } },
      },
      grid: chamber.rows.map((row) => row.join('').replaceAll(',', FLOOR)),
    }
  );
}

/** Each crate is pulled away from its plate, so that pushes can take it back. */
function layCrates(chamber: Chamber, count: number): MapData | null {
  chamber.addPillars();
  for (const plate of chamber.some(count)) {
    if (!chamber.isFree(plate)) return null;
    chamber.set(plate, 'o');
    let [crate, last] = [plate, -1];
    for (let pull = 0; pull < PULLS_A_CRATE; pull++) {
      const hasRoom = (side: Side): boolean =>
        chamber.isFree(beyond(crate, side)) && chamber.isFree(beyond(beyond(crate, side), side));
      const sides = SIDES.filter((side) => opposite(side) !== last && hasRoom(side));
      if (sides.length === 0) break;
      const side = chamber.random.pick(sides);
      [crate, last] = [beyond(crate, side), side];
    }
    if (crate === plate) return null;
    chamber.set(crate, 'C');
  }
  const legend = {
    C: { thing: { kind: 'crate', height: 0.4 } },
    o: { thing: { kind: 'plate', heavy: true, targets: 'gate' } },
  };
  return { name: 'The Storeroom', deadEnds: true, legend };
}

/** The beam's way is drawn first. Then the first and last of its reflectors are turned wrong, and others may be. */
function layBeam(chamber: Chamber, turns: number): MapData | null {
  const { random } = chamber;
  const [source] = chamber.some(1);
  chamber.set(source, 'B');
  const runFrom = (cell: Point, side: Side): Point[] =>
    chamber.isFree(beyond(cell, side))
      ? [beyond(cell, side), ...runFrom(beyond(cell, side), side)]
      : [];

  const sides: Side[] = [];
  for (let at = source; sides.length <= turns;) {
    const last = sides.at(-1);
    const choices = last === undefined ? SIDES : [turnSide(last, -1), turnSide(last, 1)];
    const open = choices.filter((side) => runFrom(at, side).length >= 2);
    if (open.length === 0) return null;
    const side = random.pick(open);
    if (last !== undefined) {
      // A "/" turns north to east, and south to west.
      const isRising = (last ^ side) === 1;
      const isWrong = sides.length === 1 || sides.length === turns || random.chance(0.5);
      chamber.set(at, isRising === isWrong ? 'L' : 'R');
    }
    const run = runFrom(at, side);
    for (const cell of run.slice(0, random.between(2, run.length))) chamber.set((at = cell), ',');
    sides.push(side);
    if (sides.length > turns) chamber.set(at, 'X');
  }
  chamber.addPillars();
  const legend = {
    B: { thing: { kind: 'beam', toward: SIDE_NAMES[sides[0]] } },
    R: { thing: { kind: 'reflector', slant: '/' } },
    L: { thing: { kind: 'reflector', slant: '\\' } },
    X: { thing: { kind: 'receiver', targets: 'gate' } },
  };
  return { name: 'The Light Room', legend };
}
