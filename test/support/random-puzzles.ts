import { loadMap } from '../../src/engine/map/load';
import { Random, shuffled } from '../../src/engine/math/random';
import { SIDE_NAMES, STEP_X, STEP_Y } from '../../src/engine/math/sides';

/**
 * The text of a puzzle such as an author might draw: four or six small rooms, joined by doors, lifts,
 * drops and portals, with shapes in a third of them. Timers and the places of switches are chosen
 * blindly, so many can only just be finished, and some cannot be.
 */
export function randomPuzzle(seed: number): string {
  return puzzleOf(new Random(seed), THEMES);
}

/** The same, but only one in three is all about timers. The others have links that ask for no haste. */
export function ordinaryPuzzle(seed: number): string {
  return seed % 3 === 0 ? randomPuzzle(seed) : puzzleOf(new Random(seed), CALM_THEMES);
}

function puzzleOf(random: Random, themes: readonly Theme[]): string {
  for (;;) {
    const text = new PuzzleMaker(random).text(themes);
    if (loadMap(text).world) return text;
  }
}

type Cell = [x: number, y: number];

interface Room {
  /** Its north-west cell. */
  readonly x: number;
  readonly y: number;
  floor: number;
}

/** The gap in the wall between a room and the next, which lies towards `side`. */
interface Link {
  readonly from: Room;
  readonly to: Room;
  readonly side: number;
  readonly at: Cell;
}

const LIFT_RISE = 1.25;

/** Each puzzle draws its links from one of these lists. */
const THEMES = [
  ['plateDoor', 'plateDoor', 'plateDoor', 'open'],
  ['switchDoor', 'switchDoor', 'switchDoor', 'twoSwitchDoor', 'open'],
  ['wiredLift', 'wiredLift', 'wiredLift', 'handLift', 'open'],
  ['drop', 'keyDoor', 'portal', 'crawl', 'secret', 'handLift', 'open'],
  ['plateDoor', 'switchDoor', 'wiredLift', 'drop', 'portal', 'keyDoor', 'seesaw', 'open'],
  ['plateDoor', 'switchDoor', 'twoSwitchDoor', 'wiredLift', 'drop', 'portal', 'seesaw', 'secret'],
] as const;

const CALM_THEMES = [
  ['keyDoor', 'lastingDoor', 'lastingDoor', 'secret', 'portal', 'open'],
  ['drop', 'handLift', 'crawl', 'portal', 'keyDoor', 'lastingDoor'],
] as const;

type Theme = readonly (typeof THEMES | typeof CALM_THEMES)[number][number][];

class PuzzleMaker {
  private readonly size: number;
  private readonly hasShapes: boolean;
  private readonly rooms: Room[] = [];
  /** The rooms that have been joined up so far, the start first. */
  private readonly joined: Room[] = [];
  /** Each cell's legend entry, or null for a wall. */
  private readonly cells: (object | null)[][];
  private readonly taken = new Set<string>();
  private readonly things: Record<string, unknown>[] = [];
  private readonly shapes: object[] = [];
  private readonly portals: object[] = [];

  constructor(private readonly random: Random) {
    this.size = random.pick([3, 4]);
    this.hasShapes = random.chance(1 / 3);
    const [columns, pitch] = [random.pick([2, 3]), this.size + 1];
    this.cells = Array.from({ length: 2 * pitch + 1 }, () => Array(columns * pitch + 1).fill(null));
    for (let i = 0; i < 2 * columns; i++) {
      const [x, y] = [(i % columns) * pitch + 1, Math.floor(i / columns) * pitch + 1];
      this.rooms.push({ x, y, floor: 0 });
    }
  }

  text(themes: readonly Theme[]): string {
    const { random, rooms, joined } = this;
    const theme = random.pick(themes);
    joined.push(rooms[0]);
    this.taken.add('2,2');
    while (joined.length < rooms.length) {
      const link = this.nextLink();
      link.to.floor = link.from.floor;
      this.cells[link.at[1]][link.at[0]] = { floor: link.from.floor };
      this[random.pick(theme)](link);
      joined.push(link.to);
    }

    const gems = random.chance(0.2);
    this.things.push({ kind: 'exit', gems, at: this.freeCell(joined.at(-1)!) });
    for (let i = 0; gems && i < 3; i++) {
      this.things.push({ kind: 'gem', at: this.freeCell(random.pick(rooms)) });
    }
    for (const room of rooms) {
      for (const [x, y] of this.cellsOf(room)) this.cells[y][x] = { floor: room.floor };
      if (this.hasShapes && random.chance(0.5)) this.furnish(room);
    }

    const entries = [...new Set(this.cells.flat().map((cell) => JSON.stringify(cell)))];
    const glyphOf = (cell) => (cell ? LETTERS[entries.indexOf(JSON.stringify(cell))] : '#');
    return JSON.stringify({
      ceiling: rooms.every(({ floor }) => floor === 0) && !this.has('lift') ? 1 : 8,
      start: { at: [2, 2], heading: 90 },
      legend: Object.fromEntries(
        this.cells.flat().flatMap((cell) => (cell ? [[glyphOf(cell), cell]] : [])),
      ),
      grid: this.cells.map((row) => row.map(glyphOf).join('')),
      things: this.things,
      shapes: this.shapes,
      portals: this.portals,
    });
  }

  // The kinds of link.

  open(): void {}

  crawl({ at: [x, y], from: { floor } }: Link): void {
    this.cells[y][x] = { floor, ceiling: floor + 0.6 };
  }

  drop({ to }: Link): void {
    to.floor -= 1;
  }

  secret({ at }: Link): void {
    this.things.push({ kind: 'secret', at });
  }

  keyDoor({ at }: Link): void {
    const color = this.random.pick(['red', 'green', 'blue', 'yellow']);
    this.things.push({ kind: 'door', at, needs: color });
    this.things.push({ kind: 'key', color, at: this.freeCell(this.random.pick(this.joined)) });
  }

  plateDoor(link: Link): void {
    const fields = this.random.pick([{}, { once: true }, { timer: 1 }, { timer: 2 }, { timer: 4 }]);
    this.addPlate(link, this.addDoor(link), fields);
  }

  switchDoor(link: Link): void {
    this.addSwitch(link, this.addDoor(link), this.random.pick([undefined, 1, 1, 2, 3, 5]));
  }

  lastingDoor(link: Link): void {
    if (this.random.chance(0.5)) this.addPlate(link, this.addDoor(link), { once: true });
    else this.addSwitch(link, this.addDoor(link), undefined);
  }

  twoSwitchDoor(link: Link): void {
    const name = this.addDoor(link, { wires: 'all' });
    for (let i = 0; i < 2; i++) this.addSwitch(link, name, this.random.pick([3, 5, 8]));
  }

  handLift(link: Link): void {
    this.addLift(link);
  }

  wiredLift(link: Link): void {
    const name = this.addLift(link);
    if (this.random.chance(0.25)) this.addPlate(link, name, { timer: 3 });
    else this.addSwitch(link, name, this.random.pick([undefined, 3, 6]));
  }

  /** One switch opens this door, and raises a block in some earlier gap or in front of the door. */
  seesaw(link: Link): void {
    const { at, side, from } = link;
    const door = this.addDoor(link);
    const before: Cell = [at[0] - STEP_X[side], at[1] - STEP_Y[side]];
    const block = this.random.chance(0.5) ? before : this.freeCell(from);
    this.things.push({ kind: 'lift', at: block, name: `${door}-block`, rise: LIFT_RISE });
    this.addSwitch(link, [door, `${door}-block`], undefined);
  }

  portal({ from, to, at }: Link): void {
    this.cells[at[1]][at[0]] = null;
    to.floor += this.random.pick([0, 0, 1]);
    const [near, far] = [from, to].map((room) => this.wallCell(room));
    this.portals.push({ from: near, to: far });
  }

  // Their parts.

  private addDoor({ at, side, from }: Link, fields = {}): string {
    const name = `n${this.joined.length}`;
    if (!this.hasShapes || from.floor !== 0 || this.random.chance(0.7)) {
      this.things.push({ kind: 'door', at, name, ...fields });
      return name;
    }
    const [dx, dy] = side % 2 ? [0, 0.5] : [0.5, 0];
    const ends = { from: [at[0] - dx, at[1] - dy], to: [at[0] + dx, at[1] + dy] };
    const openings = [{ form: 'doorway', along: 0.5, door: { name, ...fields } }];
    this.shapes.push({ form: 'wall', ...ends, openings });
    return name;
  }

  private addLift({ at, from, to }: Link): string {
    const name = `n${this.joined.length}`;
    to.floor += this.random.chance(0.75) ? LIFT_RISE : -LIFT_RISE;
    this.cells[at[1]][at[0]] = { floor: Math.min(from.floor, to.floor) };
    this.things.push({ kind: 'lift', at, name, raised: this.random.chance(0.4) });
    return name;
  }

  private addPlate(link: Link, targets: string, fields: object): void {
    this.things.push({ kind: 'plate', targets, ...fields, at: this.freeCell(this.roomFor(link)) });
  }

  private addSwitch(link: Link, targets: string | string[], timer: number | undefined): void {
    const { at } = this.wallCell(this.roomFor(link));
    this.things.push({ kind: 'switch', targets, timer, at });
  }

  private furnish(room: Room): void {
    const { random, size } = this;
    const [x, y] = this.freeCell(room);
    const nudge = () => random.between(-30, 30) / 100;
    const bottom = room.floor;
    const across = room.x + random.between(1, size - 1) - 0.5;
    const ends = { from: [across, room.y - 0.5], to: [across, room.y + size - 0.5] };
    const along = random.between(0, size - 1) + 0.5;
    this.shapes.push(
      random.pick([
        { form: 'column', at: [x + nudge(), y + nudge()], radius: 0.15, bottom },
        { form: 'column', at: [x, y], radius: 0.4, bottom, top: bottom + 0.4 },
        { form: 'diagonal', at: [x, y], corner: random.pick(CORNERS), bottom },
        { form: 'wall', ...ends, bottom, openings: [{ form: 'doorway', along }] },
        { form: 'wall', from: [x - 0.5, y + nudge()], to: [x + 0.5, y + nudge()], bottom },
        { form: 'railing', ...ends, bottom, top: bottom + 0.4 },
      ]),
    );
  }

  // Where things go.

  private nextLink(): Link {
    const { random, rooms, joined, size } = this;
    for (;;) {
      const from = random.chance(0.6) ? joined.at(-1)! : random.pick(joined);
      const side = random.between(0, 3);
      const [dx, dy] = [STEP_X[side], STEP_Y[side]];
      const to = rooms.find(
        ({ x, y }) => x === from.x + dx * (size + 1) && y === from.y + dy * (size + 1),
      );
      if (!to || joined.includes(to)) continue;
      const along = random.between(0, size - 1);
      const offset = (step: number) => (step === 0 ? along : step > 0 ? size : -1);
      return { from, to, side, at: [from.x + offset(dx), from.y + offset(dy)] };
    }
  }

  /** What works a link is mostly in the room before it, and else in any earlier one. */
  private roomFor({ from }: Link): Room {
    return this.random.chance(0.6) ? from : this.random.pick(this.joined);
  }

  private cellsOf({ x, y }: Room): Cell[] {
    const { size } = this;
    return Array.from({ length: size * size }, (_, i) => [
      x + (i % size),
      y + Math.floor(i / size),
    ]);
  }

  /** A cell with nothing in it, unless the room is full. */
  private freeCell(room: Room, cells = this.cellsOf(room)): Cell {
    const cell = shuffled(cells, this.random).find((at) => !this.taken.has(at.join())) ?? cells[0];
    this.taken.add(cell.join());
    return cell;
  }

  private wallCell(room: Room): { at: Cell; side: string } {
    const wallOf = ([x, y]: Cell) =>
      [0, 1, 2, 3].find((side) => {
        const [nextX, nextY] = [x + STEP_X[side], y + STEP_Y[side]];
        const isBorder = nextX % (this.size + 1) === 0 || nextY % (this.size + 1) === 0;
        return isBorder && !this.cells[nextY][nextX];
      });
    const cells = this.cellsOf(room).filter((cell) => wallOf(cell) !== undefined);
    const at = this.freeCell(room, cells);
    return { at, side: SIDE_NAMES[wallOf(at)!] };
  }

  private has(kind: string): boolean {
    return this.things.some((thing) => thing.kind === kind);
  }
}

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const CORNERS = ['northwest', 'northeast', 'southwest', 'southeast'];
