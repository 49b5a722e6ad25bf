import { SIDES, STEP_X, STEP_Y, turnSide, type Side } from '../math/sides';
import { STANDING_HEIGHT } from '../model/rules';
import { NO_SLOT, type Span, type Thing } from '../world/column';
import { cross, Crossing } from '../world/cross';
import { NEXT_DOOR, STAY, type Passage } from '../world/passage';
import { columnAt, type World } from '../world/world';
import { Places } from './places';

/** A place, and the way to it from one that is near. */
export interface Neighbour {
  readonly place: number;
  readonly passage: Passage;
}

/** What `levelAcross` gives for a side with no opening, and for one that needs a closer look. */
export const WALLED = -1;
const UNEVEN = -2;
/** Added to each answer that is kept, so that 0 stands for none. */
const KEPT = 3;

/** A world's places, and which of them lie next to which. */
export class Layout {
  readonly places: Places;
  /** The places in which it matters where a body stands: they hold shapes, or a prop that it can slip past. */
  readonly shapedPlaces = new Set<number>();
  /** For a door in a shape's doorway, the places that its leaves lie in. */
  readonly leafPlaces = new Map<Thing, number[]>();
  /** Every door by the slot that opens it. */
  readonly doors = new Map<number, Thing>();
  private readonly sunkSlots: Int32Array;
  /** For each side of each place, the answer of `levelAcross`. */
  private readonly levels: Int32Array;
  private readonly crossing = new Crossing();
  private readonly spareCrossing = new Crossing();

  constructor(readonly world: World) {
    this.places = new Places(world);
    this.sunkSlots = new Int32Array(world.slotCount);
    this.levels = new Int32Array(SIDES.length * this.places.count);
  }

  /**
   * The place next door, if both are clear and on one level, and no other opening is on that side.
   * Else it is negative. Most sides are level or walled, and searches are much quicker for knowing it.
   */
  levelAcross(place: number, side: Side): number {
    const { levels } = this;
    if (levels[SIDES.length * place + side] === 0) this.findLevels(place);
    return levels[SIDES.length * place + side] - KEPT;
  }

  /** What lies across a side while every moving floor is at its lowest. Valid until the next call. */
  across(place: number, side: Side, crossing = this.crossing): Crossing {
    const { world, places, sunkSlots } = this;
    const span = places.span(place);
    return cross(world, sunkSlots, places.x(place), places.y(place), span, side, crossing);
  }

  /** Whether each side of a place is level or walled. */
  isFlat(place: number): boolean {
    for (let side = 0; side < SIDES.length; side++) {
      if (this.levelAcross(place, side as Side) === UNEVEN) return false;
    }
    return true;
  }

  /** The places that a side opens onto. It leaves the last answer of `across` valid. */
  beside(place: number, side: Side): Neighbour[] {
    const level = this.levelAcross(place, side);
    if (level >= 0) return [{ place: level, passage: NEXT_DOOR[side] }];
    const found: Neighbour[] = [];
    if (level === WALLED) return found;
    const { faces, count } = this.across(place, side, this.spareCrossing);
    for (let i = 0; i < count; i++) {
      const face = faces[i];
      if (face.span && !face.mirror)
        found.push({ place: this.places.of(face), passage: face.passage });
    }
    return found;
  }

  /** The places that a body may overlap while its centre is in one. Those at corners may come twice. */
  around(place: number): Neighbour[] {
    const found = [{ place, passage: STAY }];
    for (const side of SIDES) {
      for (const next of this.beside(place, side)) {
        found.push(next);
        for (const turn of [-1, 1]) {
          for (const corner of this.beside(next.place, turnSide(next.passage.side(side), turn))) {
            found.push({ place: corner.place, passage: next.passage.followedBy(corner.passage) });
          }
        }
      }
    }
    return found;
  }

  /** A thing's own place, and any others that it reaches into. */
  placesOf(thing: Thing): number[] {
    return [this.places.of(thing), ...(this.leafPlaces.get(thing) ?? [])];
  }

  private findLevels(place: number): void {
    const { places, levels } = this;
    const near = places.span(place);
    const x = places.x(place);
    const y = places.y(place);
    const isNearClear = isClear(near);
    for (let side = 0; side < SIDES.length; side++) {
      const isPlain = isNearClear && !near.portals?.[side];
      const level = isPlain ? this.levelAt(near, x + STEP_X[side], y + STEP_Y[side]) : UNEVEN;
      levels[SIDES.length * place + side] = level + KEPT;
    }
  }

  private levelAt(near: Span, x: number, y: number): number {
    const { world, places } = this;
    const { spans } = columnAt(world, x, y);
    if (spans.length === 0) return WALLED;
    const span = spans[Math.min(near.index, spans.length - 1)];
    const isAlone = span.index === spans.length - 1 || spans[span.index + 1].floor >= topOf(near);
    const isLevel = span.floor === near.floor && isAlone && (span === near || isClear(span));
    return isLevel ? places.of({ x, y, span }) : UNEVEN;
  }
}

/** Whether a body can stand upright anywhere on a floor that never moves. */
function isClear({ floor, ceiling, liftSlot, obstacles }: Span): boolean {
  return obstacles.length === 0 && liftSlot === NO_SLOT && ceiling - floor >= STANDING_HEIGHT;
}

/** No opening in a span's side lies any higher. */
function topOf({ sky, ceiling }: Span): number {
  return sky ? Infinity : ceiling;
}
