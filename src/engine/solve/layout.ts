import { SIDES, turnSide, type Side } from '../math/sides';
import type { Thing } from '../world/column';
import { cross, Crossing } from '../world/cross';
import { STAY, type Passage } from '../world/passage';
import type { World } from '../world/world';
import { Places } from './places';

/** A place, and the way to it from one that is near. */
export interface Neighbour {
  readonly place: number;
  readonly passage: Passage;
}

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
  private readonly crossing = new Crossing();
  private readonly spareCrossing = new Crossing();

  constructor(readonly world: World) {
    this.places = new Places(world);
    this.sunkSlots = new Int32Array(world.slotCount);
  }

  /** What lies across a side while every moving floor is at its lowest. Valid until the next call. */
  across(place: number, side: Side, crossing = this.crossing): Crossing {
    const { world, places, sunkSlots } = this;
    const span = places.span(place);
    return cross(world, sunkSlots, places.x(place), places.y(place), span, side, crossing);
  }

  /** The places that a side opens onto. It leaves the last answer of `across` valid. */
  beside(place: number, side: Side): Neighbour[] {
    const { faces, count } = this.across(place, side, this.spareCrossing);
    return faces
      .slice(0, count)
      .filter(({ span, mirror }) => span && !mirror)
      .map((face) => ({ place: this.places.of(face), passage: face.passage }));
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
}
