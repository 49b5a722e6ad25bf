import { SIDES, STEP_X, STEP_Y, turnSide } from '../../math/sides';
import { clamp, toCells, toUnits } from '../../math/units';
import { STANDING_EYE } from '../../model/rules';
import type { Span } from '../../world/column';
import { cross, Crossing, type Face } from '../../world/cross';
import type { World } from '../../world/world';
import { Pool } from '../pool';
import { canMuffle, shutness } from './muffling';

/** In cells along the way that it travels: no sound is heard from further. */
export const EARSHOT = 32;
/** Steps follow the grid, so a diagonal takes more of them than it is long. */
const MOST_STEPS = Math.ceil(EARSHOT * Math.SQRT2);
const MOST_PLACES = 4500;
/** Sound would go this many steps round a shut door before it went through. */
const DETOUR_STEPS = 10;
/** The share of a sound that passes a shut door. */
const LEAK = 0.3;
const CLEARANCE = toUnits(0.05);
/** The side of the square of cells over which the table of places wraps round. */
const TABLE_SIDE = 64;

/** An air span that sound can come from, and its way to the origin. */
export class Place {
  x = 0;
  y = 0;
  span!: Span;
  /** The height at which the way passes, in units. */
  z = 0;
  /** Where it seems to lie from the origin, in cells, as if no portal had turned or moved it. */
  east = 0;
  south = 0;
  up = 0;
  turns = 0;
  cost = 0;
  /** The share of its sound that doors let through. */
  clearness = 1;
  nearer: Place | null = null;
  /** The next in its slot of the table, and the next that waits at its cost. */
  sameSlot: Place | null = null;
  sameCost: Place | null = null;

  /** The length of the way once pulled tight, and its first bend. Null until asked for. */
  length = 0;
  opening: Place | null = null;
}

/** The cheapest way from one cell's centre to all the air within earshot. */
export class Spread {
  /** The origin comes first. A place that a cheaper way has replaced is left in the list. */
  readonly places = new Pool(() => new Place());
  /** Chains, newest first. Unlike a `Map`, they are filled again with no garbage. */
  private readonly table = new Array<Place | null>(TABLE_SIDE * TABLE_SIDE).fill(null);
  /** Costs are small whole numbers, so a list for each is the whole priority queue. */
  private readonly firstByCost = new Array<Place | null>(MOST_STEPS + 1).fill(null);
  private readonly lastByCost = [...this.firstByCost];
  private readonly crossing = new Crossing();
  private readonly doors: Span[] = [];
  private readonly doorsShutness: number[] = [];

  /** Sound sees the world `atRest`, with every floor down: a raised one muffles like a door. */
  constructor(
    private readonly world: World,
    private readonly atRest: Int32Array,
  ) {}

  startsAt(x: number, y: number, span: Span): boolean {
    const origin = this.places.items[0];
    return this.places.count > 0 && origin.x === x && origin.y === y && origin.span === span;
  }

  /** Whether a door within earshot has moved since the last `fill`. */
  isStale(slots: Int32Array): boolean {
    for (let i = 0; i < this.doors.length; i++) {
      if (shutness(this.doors[i], slots) !== this.doorsShutness[i]) return true;
    }
    return false;
  }

  placeAt(x: number, y: number, span: Span): Place | null {
    let place = this.table[slotOf(x, y)];
    while (place && (place.x !== x || place.y !== y || place.span !== span)) place = place.sameSlot;
    return place;
  }

  fill(slots: Int32Array, x: number, y: number, span: Span): void {
    this.places.clear();
    this.table.fill(null);
    this.firstByCost.fill(null);
    this.lastByCost.fill(null);
    this.doors.length = this.doorsShutness.length = 0;
    const origin = this.add(x, y, span, 0, null);
    origin.east = origin.south = origin.up = origin.turns = 0;
    origin.z = Math.min(span.floor + STANDING_EYE, span.ceiling - CLEARANCE);
    origin.clearness = 1;

    for (let cost = 0; cost <= MOST_STEPS; cost++) {
      for (let place = this.firstByCost[cost]; place; place = place.sameCost) {
        if (this.placeAt(place.x, place.y, place.span) === place) this.goOnFrom(place, slots);
      }
    }
  }

  private goOnFrom(place: Place, slots: Int32Array): void {
    let shut = 0;
    // A door muffles what lies behind it, and not its own sound.
    if (place.nearer && canMuffle(place.span)) {
      shut = shutness(place.span, slots);
      this.doors.push(place.span);
      this.doorsShutness.push(shut);
    }
    const cost = place.cost + 1 + Math.round(shut * DETOUR_STEPS);
    if (cost > MOST_STEPS || this.places.count >= MOST_PLACES) return;

    const { world, atRest, crossing } = this;
    for (const bearing of SIDES) {
      cross(world, atRest, place.x, place.y, place.span, turnSide(bearing, place.turns), crossing);
      for (let i = 0; i < crossing.count; i++) {
        const face = crossing.faces[i];
        if (!face.span || face.mirror) continue;
        if ((this.placeAt(face.x, face.y, face.span)?.cost ?? Infinity) <= cost) continue;
        const next = this.add(face.x, face.y, face.span, cost, place);
        const z = heightThrough(face, place.z);
        next.z = z + face.rise;
        next.east = place.east + STEP_X[bearing];
        next.south = place.south + STEP_Y[bearing];
        next.up = place.up + toCells(z - place.z);
        next.turns = (place.turns + face.turns) & 3;
        next.clearness = place.clearness * (1 - shut * (1 - LEAK));
      }
    }
  }

  private add(x: number, y: number, span: Span, cost: number, nearer: Place | null): Place {
    const place = this.places.add();
    place.x = x;
    place.y = y;
    place.span = span;
    place.cost = cost;
    place.nearer = nearer;
    place.opening = null;
    place.sameSlot = this.table[slotOf(x, y)];
    this.table[slotOf(x, y)] = place;
    place.sameCost = null;
    const last = this.lastByCost[cost];
    if (last) last.sameCost = place;
    else this.firstByCost[cost] = place;
    return (this.lastByCost[cost] = place);
  }
}

function slotOf(x: number, y: number): number {
  return (y % TABLE_SIDE) * TABLE_SIDE + (x % TABLE_SIDE);
}

/** The way keeps its height, unless it must rise or dip to pass an opening. */
function heightThrough({ bottom, top }: Face, z: number): number {
  const margin = Math.min(STANDING_EYE - CLEARANCE, (top - bottom) / 2);
  return clamp(z, bottom + margin, top - margin);
}
