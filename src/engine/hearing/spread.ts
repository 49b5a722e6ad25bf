import { SIDES } from '../math/sides';
import { CELL, clamp, HALF_CELL, toCells, toUnits } from '../math/units';
import { STANDING_EYE } from '../model/rules';
import { floorOf, NO_SLOT, type Span } from '../world/column';
import { cross, Crossing, type Face } from '../world/cross';
import { Line } from '../world/line';
import { STAY, type Passage } from '../world/passage';
import { barrierIn, gapOf } from '../world/regions';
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

/** An air span that sound can come from, and its way to the origin. */
export class SoundNode {
  x = 0;
  y = 0;
  span!: Span;
  /** The height at which the way passes, in units. */
  z = 0;
  /** From the origin to here. Its `east` and `south` are where this seems to lie, and `up` too. */
  passage: Passage = STAY;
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

/** The cheapest way from one cell's centre to all the air within earshot. */
export class Spread {
  /** The origin comes first. A node that a cheaper way has replaced is left in the list. */
  readonly nodes = new Pool(() => new SoundNode());
  /** Chains, newest first. They are much quicker to fill again than a `Map`. */
  private readonly table = new Array<SoundNode | null>(TABLE_SIDE * TABLE_SIDE).fill(null);
  /** Costs are small whole numbers, so a list for each is the whole priority queue. */
  private readonly firstByCost = new Array<SoundNode | null>(MOST_STEPS + 1).fill(null);
  private readonly lastByCost = [...this.firstByCost];
  private readonly crossing = new Crossing();
  private readonly line = new Line();
  private readonly doors: Span[] = [];
  private readonly doorsShutness: number[] = [];

  /** Sound sees the world `atRest`, with every floor down: a raised one muffles like a door. */
  constructor(
    private readonly world: World,
    private readonly atRest: Int32Array,
  ) {}

  startsAt(x: number, y: number, span: Span): boolean {
    const origin = this.nodes.items[0];
    return this.nodes.count > 0 && origin.x === x && origin.y === y && origin.span === span;
  }

  /** Whether a door within earshot has moved since the last `fill`. */
  isStale(slots: Int32Array): boolean {
    for (let i = 0; i < this.doors.length; i++) {
      if (shutness(this.doors[i], slots) !== this.doorsShutness[i]) return true;
    }
    return false;
  }

  nodeAt(x: number, y: number, span: Span): SoundNode | null {
    let node = this.table[bucketOf(x, y)];
    while (node && (node.x !== x || node.y !== y || node.span !== span)) node = node.sameBucket;
    return node;
  }

  fill(slots: Int32Array, x: number, y: number, span: Span): void {
    this.nodes.clear();
    this.table.fill(null);
    this.firstByCost.fill(null);
    this.lastByCost.fill(null);
    this.doors.length = this.doorsShutness.length = 0;
    const origin = this.add(x, y, span, 0, null);
    origin.passage = STAY;
    origin.up = 0;
    origin.z = Math.min(span.floor + STANDING_EYE, span.ceiling - CLEARANCE);
    origin.clearness = 1;

    for (let cost = 0; cost <= MOST_STEPS; cost++) {
      for (let node = this.firstByCost[cost]; node; node = node.sameCost) {
        if (this.nodeAt(node.x, node.y, node.span) === node) this.goOnFrom(node, slots);
      }
    }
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
      const { east, south } = from.passage;
      source.length += Math.hypot(
        to.passage.east - east,
        to.passage.south - south,
        to.up - from.up,
      );
      opening ??= to;
      from = to;
    }
    return (source.opening = opening ?? source);
  }

  private isClear(from: SoundNode, to: SoundNode, slots: Int32Array): boolean {
    const { east, south } = to.passage;
    const line = this.line.from(from.x, from.y, from.span, 0, 0, toCells(from.z));
    line.along(from.passage.x(east, south), from.passage.y(east, south), to.up - from.up);
    while (line.exit < 1) {
      if (!line.advance(this.world, this.atRest)) return false;
      if (line.exit < 1 && shutness(line.span, slots) === 1) return false;
    }
    return line.cellX === to.x && line.cellY === to.y && line.span === to.span;
  }

  private goOnFrom(node: SoundNode, slots: Int32Array): void {
    let shut = 0;
    // A door muffles what lies behind it, and not its own sound.
    if (node.nearer && (node.span.solids.length > 0 || node.span.liftSlot !== NO_SLOT)) {
      shut = shutness(node.span, slots);
      this.doors.push(node.span);
      this.doorsShutness.push(shut);
    }
    const cost = node.cost + 1 + Math.round(shut * DETOUR_STEPS);
    if (cost > MOST_STEPS || this.nodes.count >= MOST_NODES) return;

    const { world, atRest, crossing } = this;
    for (const bearing of SIDES) {
      cross(world, atRest, node.x, node.y, node.span, node.passage.side(bearing), crossing);
      for (let i = 0; i < crossing.count; i++) {
        const face = crossing.faces[i];
        if (!face.span || face.mirror) continue;
        if ((this.nodeAt(face.x, face.y, face.span)?.cost ?? Infinity) <= cost) continue;
        const next = this.add(face.x, face.y, face.span, cost, node);
        const z = heightThrough(face, node.z);
        next.z = z + face.passage.rise;
        next.passage = node.passage.followedBy(face.passage);
        next.up = node.up + toCells(z - node.z);
        next.clearness = node.clearness * (1 - shut * (1 - LEAK));
      }
    }
  }

  private add(x: number, y: number, span: Span, cost: number, nearer: SoundNode | null): SoundNode {
    const node = this.nodes.add();
    node.x = x;
    node.y = y;
    node.span = span;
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

/** How much of a sound a span holds back: from 0 for open air to 1 for a shut door or secret wall. */
export function shutness(span: Span, slots: Int32Array): number {
  let shut = (barrierIn(span)?.stops.sound ?? 0) * (1 - gapOf(span, slots) / CELL);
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
