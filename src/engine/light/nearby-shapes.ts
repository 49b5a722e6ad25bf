import type { Facet, Vector } from '../cast/facets';
import { EAST, NORTH, SIDES, SOUTH, STEP_X, STEP_Y, WEST } from '../math/sides';
import { CELL, clamp, toCells } from '../math/units';
import { Bounds, BoundsTree } from '../world/bounds-tree';
import { solidsIn } from '../world/boxes';
import { floorOf } from '../world/column';
import { STAY, type Passage } from '../world/passage';
import { boundsAlong, hitShape, type Segment } from '../world/hits';
import { distanceTo, reachOf, type Solid } from '../world/solid';
import type { World } from '../world/world';
import { INSET, type LightSample } from './sample';
import { cornerLight, MIDDLE, SHADE_REACH, type NearCell } from './surroundings';
import type { Tile } from './tile';
import { FLOOR } from './tiling';

/** In cells: how far off a surface the air is probed for shapes that hem it in. */
const PROBE = 0.3;
/** What stands on a floor takes this much more of the light under it, and less as far as this many cells away. */
const CONTACT_SHADE = 0.75;
const CONTACT_REACH = 0.2;
/** Searching for what is near a point costs about as much as looking at so many boxes. */
const SEARCH_WORK = 6;

/** A shape, a prop or a wall, and the box round it. Lengths are in cells, and x and y from the middle cell's centre. */
interface Neighbour {
  /** Null for what fills its box. */
  readonly solid: Solid | null;
  readonly passage: Passage;
  readonly x: number;
  readonly y: number;
  readonly halfX: number;
  readonly halfY: number;
  readonly bottom: number;
  readonly top: number;
  /** In units: the floor that it stands on. */
  readonly floor: number;
}

/** A whole segment, to be set and used again. */
export class Stroke implements Segment {
  startX = 0.5;
  startY = 0.5;
  startZ = 0.5;
  deltaX = 0.5;
  deltaY = 0.5;
  deltaZ = 0.5;
  readonly entry = 0;
  readonly exit = 1;
}

export function castsShadow({ isShape, stops }: Solid): boolean {
  return isShape && stops.light === 1;
}

/** It hides what is behind it, as furniture does not, so no light may be blended across it. */
export function isWall(solid: Solid): boolean {
  return castsShadow(solid) && solid.stops.sight && !solid.isBox;
}

/** The shapes, furniture and props in a cell and the eight round it, for the soft shade that they give. */
export class NearbyShapes {
  /** A measure of the work done: the number of boxes looked at. */
  looked = 0;
  cellX = 0;
  cellY = 0;
  /** Whether there is no shape or furniture, and whether any of the shapes is a wall. */
  isEmpty = true;
  hasWalls = false;
  /** All that gives shade; the shapes and furniture among that; and the walls, and the rest, among those. */
  private all = NOTHING;
  private shapes = NOTHING;
  private walls = NOTHING;
  private furnishings = NOTHING;
  private readonly bounds = new Bounds();
  private readonly segment = new Stroke();

  /** For a tile of charts, the walls of the grid beside the cell give shade too. */
  read(
    world: World,
    slots: Int32Array,
    cells: readonly (NearCell | null)[],
    { facing, watch, page }: Tile,
  ): void {
    const all: Neighbour[] = [];
    const shapes: Neighbour[] = [];
    const walls: Neighbour[] = [];
    const furnishings: Neighbour[] = [];
    const middle = cells[MIDDLE] as NearCell;
    this.cellX = middle.x | 0;
    this.cellY = middle.y | 0;
    for (const cell of cells) {
      if (!cell || cell.span.solids.length + world.boxes.length === 0) continue;
      const { x, y, span, passage } = cell;
      watch.noteBoxes(world, x, y, slots);
      if (span.solids.some(({ isShape, slide }) => isShape && slide)) watch.noteDoors(span, slots);
      const floor = floorOf(span, slots) - passage.rise;
      for (const solid of solidsIn(world, slots, x, y, span)) {
        const isProp = facing === FLOOR && solid.radius > 0 && solid.top > 0;
        if (!isProp && !castsShadow(solid)) continue;
        const box = neighbourOf(solid, passage, floor);
        all.push(box);
        if (!isProp) shapes.push(box);
        (isWall(solid) ? walls : furnishings).push(box);
      }
    }
    for (const side of page ? SIDES : []) {
      if (!cells[MIDDLE + STEP_X[side] + 3 * STEP_Y[side]]) all.push(GRID_WALLS[side]);
    }
    this.all = treeOf(all);
    this.shapes = treeOf(shapes);
    this.walls = treeOf(walls);
    this.furnishings = treeOf(furnishings);
    this.looked += 20 * all.length;
    this.isEmpty = shapes.length === 0;
    this.hasWalls = walls.length > 0;
  }

  /** Whether a sample is inside a shape or a piece of furniture. */
  holds({ x, y, z }: LightSample): boolean {
    return this.nearest(this.shapes, x, y, z, INSET / 2, 1) < INSET / 2;
  }

  hasWallNear({ x, y, z }: LightSample, distance: number): boolean {
    return this.nearest(this.walls, x, y, z, distance, 1) < distance;
  }

  /** Whether any wall within some reach of a facet stands out from its plane. */
  hasWallThrough({ vertices, normal }: Facet, reach: number): boolean {
    const { walls } = this;
    if (walls === NOTHING) return false;
    const { 0: east, 1: south, 2: up } = normal;
    const [x, y, z] = [vertices[0][0] - this.cellX, vertices[0][1] - this.cellY, vertices[0][2]];
    const bounds = this.bounds.between(x, y, z, x, y, z);
    for (const at of vertices) bounds.include(at[0] - this.cellX, at[1] - this.cellY, at[2], reach);
    this.looked += SEARCH_WORK;
    for (let i = walls.find(bounds); i >= 0; i = walls.find(bounds, i)) {
      const { solid, passage, bottom, top } = walls.items[i];
      const [normalX, normalY] = [passage.directionX(east, south), passage.directionY(east, south)];
      const rise = up === 0 ? 0 : ((up > 0 ? top : bottom) - z) * up;
      const plane = passage.x(x, y) * normalX + passage.y(x, y) * normalY - rise + INSET / 2;
      this.looked += 8;
      if (reachOf((solid as Solid).corners, normalX, normalY) / CELL > plane) return true;
    }
    return false;
  }

  /** For a segment that is measured from the middle cell's centre. */
  hasWallOn(line: Segment): boolean {
    const { segment, walls } = this;
    const { startX, startY, deltaX, deltaY } = line;
    const bounds = boundsAlong(line, 0);
    this.looked += SEARCH_WORK;
    for (let i = walls.find(bounds); i >= 0; i = walls.find(bounds, i)) {
      const box = walls.items[i];
      const { passage } = box;
      segment.startX = passage.x(startX, startY);
      segment.startY = passage.y(startX, startY);
      segment.startZ = line.startZ;
      segment.deltaX = passage.directionX(deltaX, deltaY);
      segment.deltaY = passage.directionY(deltaX, deltaY);
      segment.deltaZ = line.deltaZ;
      this.looked += 8;
      if (hitShape(segment, box.solid as Solid, box.floor)) return true;
    }
    return false;
  }

  /**
   * The share of the room's light that they leave a surface. A point a little way off an open surface
   * is nearer to that than to anything else. The nearer something else is, the darker the surface.
   */
  openness({ x, y, z }: LightSample, normal: Vector): number {
    if (this.all === NOTHING) return 1;
    const up = normal[2];
    // On a floor or a ceiling the shade reaches as far as a corner's, and heights are stretched to match.
    const reach = Math.abs(up) === 1 ? SHADE_REACH : PROBE;
    const [atX, atY, atZ] = [x + normal[0] * PROBE, y + normal[1] * PROBE, z + up * PROBE];
    const away = this.nearest(this.all, atX, atY, atZ, reach, reach / PROBE);
    const light = cornerLight((away * SHADE_REACH) / reach);
    if (up !== 1) return light;
    const fromFoot = this.nearest(this.furnishings, x, y, z + CONTACT_REACH, CONTACT_REACH, 1);
    return light * (1 - CONTACT_SHADE * (1 - fromFoot / CONTACT_REACH));
  }

  /** The distance to the nearest of some, or `most` if that is less. Heights count `stretch` times. */
  private nearest(
    tree: BoundsTree<Neighbour>,
    mapX: number,
    mapY: number,
    z: number,
    most: number,
    stretch: number,
  ): number {
    const x = mapX - this.cellX;
    const y = mapY - this.cellY;
    let least = most * most;
    const rise = most / stretch;
    const bounds = this.bounds.between(x - most, y - most, z - rise, x + most, y + most, z + rise);
    this.looked += SEARCH_WORK;
    for (let i = tree.find(bounds); i >= 0 && least > 0; i = tree.find(bounds, i)) {
      const box = tree.items[i];
      this.looked++;
      const east = Math.abs(x - box.x) - box.halfX;
      const south = Math.abs(y - box.y) - box.halfY;
      const up = Math.max(0, box.bottom - z, z - box.top) * stretch;
      const toBox = (east > 0 ? east * east : 0) + (south > 0 ? south * south : 0) + up * up;
      if (toBox >= least) continue;
      const { solid, passage } = box;
      const level = solid ? distanceTo(solid, passage.x(x, y), passage.y(x, y)) : 0;
      this.looked += 4;
      least = Math.min(least, Math.max(toBox, level * level + up * up));
    }
    return Math.sqrt(least);
  }
}

const NOTHING = new BoundsTree([], boundsOf);

function treeOf(boxes: readonly Neighbour[]): BoundsTree<Neighbour> {
  return boxes.length > 0 ? new BoundsTree(boxes, boundsOf) : NOTHING;
}

function boundsOf({ x, y, halfX, halfY, bottom, top }: Neighbour, into: Bounds): Bounds {
  return into.between(x - halfX, y - halfY, bottom, x + halfX, y + halfY, top);
}

/** By side. */
const GRID_WALLS = SIDES.map((side): Neighbour => ({
  solid: null,
  passage: STAY,
  x: STEP_X[side],
  y: STEP_Y[side],
  halfX: 0.5,
  halfY: 0.5,
  bottom: -Infinity,
  top: Infinity,
  floor: 0,
}));

/** A prop is a picture with a thin post for its shadow. Its foot is taken to be wider, the taller it is. */
function neighbourOf(solid: Solid, passage: Passage, floor: number): Neighbour {
  const north = toCells(solid.bounds[passage.side(NORTH)]);
  const east = toCells(solid.bounds[passage.side(EAST)]);
  const south = toCells(solid.bounds[passage.side(SOUTH)]);
  const west = toCells(solid.bounds[passage.side(WEST)]);
  const foot = solid.radius > 0 ? clamp(toCells(solid.top) / 6, 0.05, 0.12) : 0;
  return {
    solid: foot ? null : solid,
    passage,
    x: passage.east + (east - west) / 2,
    y: passage.south + (south - north) / 2,
    halfX: foot || (east + west) / 2,
    halfY: foot || (south + north) / 2,
    bottom: toCells(floor + solid.bottom),
    top: toCells(floor + solid.top),
    floor,
  };
}
