import { SIDES, turnedX, turnedY, type Side } from '../math/sides';
import { CELL, clamp, HALF_CELL, toCells, toUnits } from '../math/units';
import { STANDING_EYE } from '../model/rules';
import { floorOf, NO_SLOT, type Span, type Thing } from '../world/column';
import {
  borderPlace,
  compartmentsBy,
  LATTICE,
  UNDIVIDED,
  WHOLE_CELL,
  type Compartment,
} from '../world/compartments';
import { cross, Crossing, type Face } from '../world/cross';
import { Line } from '../world/line';
import { STAY, type Passage } from '../world/passage';
import { barrierIn, gapOf } from '../world/halves';
import type { Solid } from '../world/solid';
import type { World } from '../world/world';
import { Pool } from '../cast/pool';

/** In cells along the way that it travels: no sound is heard from further. */
export const EARSHOT = 32;
/** Steps follow the grid, so a diagonal takes more of them than it is long. */
const MOST_STEPS = Math.ceil(EARSHOT * Math.SQRT2);
const MOST_NODES = 4500;
/** Sound would go this many steps round a shut door before it went through. */
const DETOUR_STEPS = 10;
/** The share of a sound that passes a shut door. */
const LEAK = 0.3;
/** A sliding door counts in this many stages, so that it does not start a new spread every tick. */
const DOOR_STAGES = 4;
const CLEARANCE = toUnits(0.05);
/** The side of the square of cells over which the table of nodes wraps round. */
const TABLE_SIDE = 64;

/** Sound passes over, under and through whatever does not reach from the floor to the ceiling. */
export const compartmentsOf = compartmentsBy(
  ({ stops, bottom, top, slide }, { floor, ceiling }) =>
    stops.sound > 0 && (slide !== null || (bottom === 0 && top >= ceiling - floor)),
);

const stopsSound = ({ isShape, stops }: Solid): boolean => isShape && stops.sound > 0;

/** The air of one cell, or as much of it as thin walls leave together. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly span: Span;
  readonly compartment: Compartment;
}

/** A place that sound can come from, and its way to the origin. */
export class SoundNode {
  x = 0;
  y = 0;
  span!: Span;
  compartment = WHOLE_CELL;
  /** The height at which the way passes, in units. */
  z = 0;
  /** From the origin to here. */
  passage: Passage = STAY;
  /** In cells: where this seems to lie, from the centre of the origin's cell. */
  east = 0;
  south = 0;
  up = 0;
  cost = 0;
  /** The share of its sound that doors let through. */
  clearness = 1;
  nearer: SoundNode | null = null;
  /** The next in its bucket of the table, and the next that waits at its cost. */
  sameBucket: SoundNode | null = null;
  sameCost: SoundNode | null = null;

  /** The length of the way once pulled tight, and its first bend. Null until asked for. */
  length = 0;
  opening: SoundNode | null = null;
}

/**
 * The cheapest way from one cell's centre to the air within earshot, by Dijkstra's algorithm. It
 * spreads only as far as it has been asked about.
 */
export class Spread {
  /** The origin comes first. A node that a cheaper way has replaced is left in the list. */
  private readonly nodes = new Pool(() => new SoundNode());
  /** The nodes that it has gone on from and that hold things, cheapest first. */
  private readonly withThings: SoundNode[] = [];
  /** It has gone on from every node that costs less than this. */
  private frontier = 0;
  /** Chains, newest first. They are much quicker to fill again than a `Map`. */
  private readonly table = new Array<SoundNode | null>(TABLE_SIDE * TABLE_SIDE).fill(null);
  /** Costs are small whole numbers, so a list for each is the whole priority queue. */
  private readonly firstByCost = new Array<SoundNode | null>(MOST_STEPS + 1).fill(null);
  private readonly lastByCost = [...this.firstByCost];
  private readonly crossing = new Crossing();
  private readonly line = new Line();
  private readonly doors: SoundNode[] = [];
  private readonly doorsShutness: number[] = [];

  /** Sound sees the world `atRest`, with every floor down: a raised one muffles like a door. */
  constructor(
    private readonly world: World,
    private readonly atRest: Int32Array,
  ) {}

  startsAt({ x, y, span, compartment }: Place): boolean {
    const origin = this.nodes.items[0];
    return this.nodes.count > 0 && isAt(origin, x, y, span, compartment);
  }

  /** Whether a door within earshot has moved since `start`. */
  isStale(slots: Int32Array): boolean {
    for (let i = 0; i < this.doors.length; i++) {
      if (shutness(this.doors[i].span, slots, this.doors[i].compartment) !== this.doorsShutness[i])
        return true;
    }
    return false;
  }

  /** The end of the cheapest way to a place, or null if that is out of earshot. */
  wayTo({ x, y, span }: Thing, compartment: Compartment, slots: Int32Array): SoundNode | null {
    for (;;) {
      const node = this.nodeAt(x, y, span, compartment);
      if ((node && node.cost < this.frontier) || !this.grow(slots)) return node;
    }
  }

  /**
   * Visits the nodes that hold things, cheapest first, until `visit` returns false. It goes far
   * enough for a way of some length, in cells, with one shut door on it.
   */
  forNodesWithThings(slots: Int32Array, length: number, visit: (node: SoundNode) => boolean): void {
    const most = length * Math.SQRT2 + DETOUR_STEPS;
    for (let i = 0; ; i++) {
      while (i === this.withThings.length) if (this.frontier > most || !this.grow(slots)) return;
      if (this.withThings[i].cost > most || !visit(this.withThings[i])) return;
    }
  }

  private nodeAt(x: number, y: number, span: Span, compartment: Compartment): SoundNode | null {
    let node = this.table[bucketOf(x, y)];
    while (node && !isAt(node, x, y, span, compartment)) node = node.sameBucket;
    return node;
  }

  start({ x, y, span, compartment }: Place): void {
    const { items, count } = this.nodes;
    for (let i = 0; i < count; i++) this.table[bucketOf(items[i].x, items[i].y)] = null;
    this.nodes.clear();
    this.firstByCost.fill(null);
    this.lastByCost.fill(null);
    this.doors.length = this.doorsShutness.length = this.withThings.length = this.frontier = 0;
    const origin = this.add(x, y, span, compartment, STAY, 0, null);
    origin.up = 0;
    origin.z = Math.min(span.floor + STANDING_EYE, span.ceiling - CLEARANCE);
    origin.clearness = 1;
  }

  /** Goes on from the cheapest nodes that wait. False if it has reached the end of earshot. */
  private grow(slots: Int32Array): boolean {
    if (this.frontier > MOST_STEPS) return false;
    for (let node = this.firstByCost[this.frontier++]; node; node = node.sameCost) {
      const isReplaced = this.nodeAt(node.x, node.y, node.span, node.compartment) !== node;
      if (isReplaced) continue;
      if (node.span.things.length > 0) this.withThings.push(node);
      this.goOnFrom(node, slots);
    }
    return true;
  }

  /**
   * String pulling: tightens a source's way along the grid, so that it bends only at openings. Sets
   * the source's `length` and `opening`, and returns the opening.
   *
   *   S . # . .        S   #
   *   . . . . .   ->     `-o-.
   *   # # # . L        # # #  `L      L hears S from o
   */
  pullTight(source: SoundNode, slots: Int32Array): SoundNode {
    let opening: SoundNode | null = null;
    source.length = 0;
    for (let from = this.nodes.items[0]; from !== source;) {
      let to = source;
      while (to.nearer !== from && !this.isClear(from, to, slots)) to = to.nearer as SoundNode;
      source.length += Math.hypot(to.east - from.east, to.south - from.south, to.up - from.up);
      opening ??= to;
      from = to;
    }
    return (source.opening = opening ?? source);
  }

  private isClear(from: SoundNode, to: SoundNode, slots: Int32Array): boolean {
    const { x, y } = from.compartment;
    const line = this.line.from(from.x, from.y, from.span, x, y, toCells(from.z));
    const { passage } = from;
    line.along(passage.x(to.east, to.south) - x, passage.y(to.east, to.south) - y, to.up - from.up);
    for (;;) {
      if ((line.firstHit(this.world, slots, stopsSound)?.t ?? 1) < 1) return false;
      if (line.exit >= 1)
        return line.cellX === to.x && line.cellY === to.y && line.span === to.span;
      if (!line.advance(this.world, this.atRest)) return false;
      if (line.exit < 1 && shutness(line.span, slots) === 1) return false;
    }
  }

  private goOnFrom(node: SoundNode, slots: Int32Array): void {
    const { span, compartment, nearer } = node;
    let shut = 0;
    // A door muffles what lies behind it, and not its own sound.
    if (nearer && (span.solids.length > 0 || span.liftSlot !== NO_SLOT)) {
      shut = shutness(span, slots, compartment);
    }
    if (nearer && (span.slideSlots.length > 0 || span.liftSlot !== NO_SLOT)) {
      this.doors.push(node);
      this.doorsShutness.push(shut);
    }
    const cost = node.cost + 1 + Math.round(shut * DETOUR_STEPS);
    if (cost > MOST_STEPS || this.nodes.count >= MOST_NODES) return;

    for (const next of compartment.neighbours) this.reach(node, null, next, shut);
    const { world, atRest, crossing } = this;
    for (const bearing of SIDES) {
      const side = node.passage.side(bearing);
      cross(world, atRest, node.x, node.y, span, side, crossing);
      for (let i = 0; i < crossing.count; i++) {
        const face = crossing.faces[i];
        if (!face.span || face.mirror) continue;
        if (compartment === WHOLE_CELL && compartmentsOf(face.span) === UNDIVIDED) {
          this.reach(node, face, WHOLE_CELL, shut);
          continue;
        }
        for (let point = 0; point < LATTICE; point++) {
          const next = compartmentBeyond(node, side, point, face);
          if (next) this.reach(node, face, next, shut);
        }
      }
    }
  }

  /** Goes on to a compartment beyond a face, or with no face in the same cell, unless it has a cheaper way. */
  private reach(node: SoundNode, face: Face | null, compartment: Compartment, shut: number): void {
    const { x, y } = face ?? node;
    // A door that lies in two cells counts once, on the way out of it.
    const isSameDoor = compartment.door && compartment.door.thing === node.compartment.door?.thing;
    const cost =
      node.cost + Number(face !== null) + (isSameDoor ? 0 : Math.round(shut * DETOUR_STEPS));
    const span = face?.span ?? node.span;
    if ((this.nodeAt(x, y, span, compartment)?.cost ?? Infinity) <= cost) return;
    const passage = face ? node.passage.followedBy(face.passage) : node.passage;
    const next = this.add(x, y, span, compartment, passage, cost, node);
    const z = face ? heightThrough(face, node.z) : node.z;
    next.z = z + (face?.passage.rise ?? 0);
    next.up = node.up + toCells(z - node.z);
    next.clearness = node.clearness * (isSameDoor ? 1 : 1 - shut * (1 - LEAK));
  }

  private add(
    x: number,
    y: number,
    span: Span,
    compartment: Compartment,
    passage: Passage,
    cost: number,
    nearer: SoundNode | null,
  ): SoundNode {
    const node = this.nodes.add();
    node.x = x | 0;
    node.y = y | 0;
    node.span = span;
    node.compartment = compartment;
    node.passage = passage;
    node.east = passage.east + turnedX(compartment.x, compartment.y, -passage.turns);
    node.south = passage.south + turnedY(compartment.x, compartment.y, -passage.turns);
    node.cost = cost;
    node.nearer = nearer;
    node.opening = null;
    node.sameBucket = this.table[bucketOf(x, y)];
    this.table[bucketOf(x, y)] = node;
    node.sameCost = null;
    const last = this.lastByCost[cost];
    if (last) last.sameCost = node;
    else this.firstByCost[cost] = node;
    return (this.lastByCost[cost] = node);
  }
}

function isAt(
  node: SoundNode,
  x: number,
  y: number,
  span: Span,
  compartment: Compartment,
): boolean {
  return node.x === x && node.y === y && node.span === span && node.compartment === compartment;
}

/** What a place opens onto at one lattice point of a side. Null if it does not touch the side there. */
export function compartmentBeyond(
  { span, compartment }: Place,
  side: Side,
  point: number,
  { span: beyond, passage }: Face,
): Compartment | null {
  const [x, y] = borderPlace(side, point);
  if (compartmentsOf(span).nearest(x, y) !== compartment) return null;
  return compartmentsOf(beyond as Span).nearest(passage.x(x, y), passage.y(x, y));
}

/** How much of a sound a span holds back: from 0 for open air to 1 for a shut door or secret wall. */
export function shutness(span: Span, slots: Int32Array, { door } = WHOLE_CELL): number {
  let shut = (barrierIn(span)?.stops.sound ?? 0) * (1 - gapOf(span, slots) / CELL);
  if (door?.slide) shut = Math.max(shut, 1 - slots[door.slide.slot] / CELL);
  if (span.liftSlot !== NO_SLOT) {
    const opening = span.ceiling - floorOf(span, slots);
    shut = Math.max(shut, 1 - opening / Math.min(HALF_CELL, span.ceiling - span.floor));
  }
  return Math.ceil(clamp(shut, 0, 1) * DOOR_STAGES) / DOOR_STAGES;
}

function bucketOf(x: number, y: number): number {
  return (y % TABLE_SIDE) * TABLE_SIDE + (x % TABLE_SIDE);
}

/** The way keeps its height, unless it must rise or dip to pass an opening. */
function heightThrough({ bottom, top }: Face, z: number): number {
  const margin = Math.min(STANDING_EYE - CLEARANCE, (top - bottom) / 2);
  return clamp(z, bottom + margin, top - margin);
}
