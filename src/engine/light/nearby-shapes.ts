import type { Vector } from '../cast/facets';
import { SIDES, STEP_X, STEP_Y, turnSide } from '../math/sides';
import { toCells } from '../math/units';
import { STANDING_EYE } from '../model/rules';
import { floorOf, solidsOf, type Span } from '../world/column';
import { cross } from '../world/cross';
import { STAY, type Passage } from '../world/passage';
import { distanceTo, type Solid } from '../world/solid';
import type { World } from '../world/world';
import type { LightSample } from './sample';
import { cornerLight, SHADE_REACH } from './surroundings';
import type { SlotWatch } from './tile';

/** In cells: how far off a surface the air is probed for shapes that hem it in. */
const PROBE = 0.3;

/** A shape or a wall, and the box round it. Lengths are in cells, and x and y from the middle cell's centre. */
interface Neighbour {
  /** Null for a wall of the grid, which fills its box. */
  readonly solid: Solid | null;
  readonly passage: Passage;
  readonly x: number;
  readonly y: number;
  readonly halfX: number;
  readonly halfY: number;
  readonly bottom: number;
  readonly top: number;
}

export function castsShadow({ isShape, stops }: Solid): boolean {
  return isShape && stops.light === 1;
}

/** The shapes and furniture in a cell and the eight round it, for the soft shade that they give. */
export class NearbyShapes {
  /** A measure of the work done so far: the number of boxes looked at. */
  looked = 0;
  private readonly all: Neighbour[] = [];
  private cellX = 0;
  private cellY = 0;

  constructor(private readonly world: World) {}

  /** False if there are none. With `withWalls`, the walls beside the cell count as shapes. */
  read(
    slots: Int32Array,
    cellX: number,
    cellY: number,
    span: Span,
    watch: SlotWatch,
    withWalls = false,
  ): boolean {
    const { world, all } = this;
    all.length = 0;
    this.cellX = cellX;
    this.cellY = cellY;
    const eye = floorOf(span, slots) + STANDING_EYE;
    const found = new Set<Span>();
    const include = (next: Span, passage: Passage): void => {
      // A cell with shapes has a span of its own, and a corner is reached both ways round.
      if (next.solids.length === 0 || found.has(next)) return;
      found.add(next);
      watch.noteDoors(next, slots);
      const floor = floorOf(next, slots) - passage.rise;
      for (const solid of solidsOf(next, slots)) {
        if (castsShadow(solid)) all.push(neighbourOf(solid, passage, floor));
      }
    };

    include(span, STAY);
    for (const side of SIDES) {
      const face = cross(world, slots, cellX, cellY, span, side).openingAt(eye);
      if (!face?.span) {
        if (withWalls) all.push({ ...WALL, x: STEP_X[side], y: STEP_Y[side] });
        continue;
      }
      const { x, y, span: beside, passage } = face;
      include(beside, passage);
      for (const turn of [-1, 1]) {
        const crossing = cross(world, slots, x, y, beside, passage.side(turnSide(side, turn)));
        const corner = crossing.openingAt(eye + passage.rise);
        if (corner?.span) include(corner.span, passage.followedBy(corner.passage));
      }
    }
    return all.length > 0;
  }

  /** Whether any lies within a distance of a sample. */
  isNear({ x, y, z }: LightSample, distance: number): boolean {
    return this.nearest(x, y, z, distance, 1) < distance;
  }

  /**
   * The share of the room's light that they leave a surface. A point a little way off an open surface
   * is nearer to that than to anything else. The nearer something else is, the darker the surface.
   */
  openness({ x, y, z }: LightSample, [east, south, up]: Vector): number {
    // On a floor or a ceiling the shade reaches as far as a corner's, and heights are stretched to match.
    const reach = Math.abs(up) === 1 ? SHADE_REACH : PROBE;
    const [atX, atY, atZ] = [x + east * PROBE, y + south * PROBE, z + up * PROBE];
    return cornerLight((this.nearest(atX, atY, atZ, reach, reach / PROBE) * SHADE_REACH) / reach);
  }

  /** The distance to the nearest, or `most` if that is less. Heights count `stretch` times. */
  private nearest(mapX: number, mapY: number, z: number, most: number, stretch: number): number {
    const x = mapX - this.cellX;
    const y = mapY - this.cellY;
    let least = most * most;
    this.looked += this.all.length;
    for (const box of this.all) {
      const east = Math.max(0, Math.abs(x - box.x) - box.halfX);
      const south = Math.max(0, Math.abs(y - box.y) - box.halfY);
      const up = Math.max(0, box.bottom - z, z - box.top) * stretch;
      const toBox = east * east + south * south + up * up;
      if (toBox >= least) continue;
      const { solid, passage } = box;
      const level = solid ? distanceTo(solid, passage.x(x, y), passage.y(x, y)) : 0;
      least = Math.min(least, Math.max(toBox, level * level + up * up));
    }
    return Math.sqrt(least);
  }
}

const WALL: Neighbour = {
  solid: null,
  passage: STAY,
  x: 0,
  y: 0,
  halfX: 0.5,
  halfY: 0.5,
  bottom: -Infinity,
  top: Infinity,
};

function neighbourOf(solid: Solid, passage: Passage, floor: number): Neighbour {
  const [north, east, south, west] = SIDES.map((side) => toCells(solid.bounds[passage.side(side)]));
  return {
    solid,
    passage,
    x: passage.east + (east - west) / 2,
    y: passage.south + (south - north) / 2,
    halfX: (east + west) / 2,
    halfY: (south + north) / 2,
    bottom: toCells(floor + solid.bottom),
    top: toCells(floor + solid.top),
  };
}
