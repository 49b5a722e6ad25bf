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
/** A column has at most one span for each storey. */
const MOST_SPANS = 16;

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

  /** The length of the way once pulled tight, and its first bend. Null until asked for. */
  length = 0;
  opening: Place | null = null;
}

/** The cheapest way from one cell's centre to all the air within earshot. */
export class Spread {
  /** The origin comes first. A place that a cheaper way has replaced is left in the list. */
  readonly places = new Pool(() => new Place());
  private readonly byKey = new Map<number, Place>();
  /** Costs are small whole numbers, so a list for each is the whole priority queue. */
  private readonly byCost = Array.from({ length: MOST_STEPS + 1 }, (): Place[] => []);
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

  placeAt(x: number, y: number, span: Span): Place | undefined {
    return this.byKey.get(this.keyOf(x, y, span));
  }

  fill(slots: Int32Array, x: number, y: number, span: Span): void {
    this.places.clear();
    this.byKey.clear();
    this.doors.length = this.doorsShutness.length = 0;
    const origin = this.add(x, y, span, 0, null);
    origin.east = origin.south = origin.up = origin.turns = 0;
    origin.z = Math.min(span.floor + STANDING_EYE, span.ceiling - CLEARANCE);
    origin.clearness = 1;

    for (const waiting of this.byCost) {
      for (const place of waiting) {
        if (this.placeAt(place.x, place.y, place.span) === place) this.goOnFrom(place, slots);
      }
      waiting.length = 0;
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
    this.byKey.set(this.keyOf(x, y, span), place);
    this.byCost[cost].push(place);
    return place;
  }

  private keyOf(x: number, y: number, span: Span): number {
    return (y * this.world.width + x) * MOST_SPANS + span.index;
  }
}

/** The way keeps its height, unless it must rise or dip to pass an opening. */
function heightThrough({ bottom, top }: Face, z: number): number {
  const margin = Math.min(STANDING_EYE - CLEARANCE, (top - bottom) / 2);
  return clamp(z, bottom + margin, top - margin);
}
