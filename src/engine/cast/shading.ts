import { EAST, NORTH, SOUTH, turnSide, WEST } from '../math/sides';
import type { Scenery } from '../world/world';
import type { Facet } from './facets';
import type { Slice } from './slice';
import { MOST_MIRRORS, type Viewpoint } from './viewpoint';

/** By the way a ray meets a wall: north, east, south, west. No two neighbours are alike. */
const WALL_SHADES = [1, 0.8, 0.92, 0.72];
const FLOOR_SHADE = 0.95;
const CEILING_SHADE = 0.78;

/** How bright a surface is for the way it faces, so that corners read without lamps. */
export function faceShade({ surface, side, viewpoint }: Slice): number {
  if (surface === 'floor') return FLOOR_SHADE;
  if (surface === 'ceiling') return CEILING_SHADE;
  return WALL_SHADES[turnSide(side, -viewpoint.twist)];
}

/** The same for a facet, which may face any way: a blend of the surfaces that it is most like. */
export function facetShade({ normal }: Facet, { twist }: { twist: number }): number {
  const { 0: x, 1: y, 2: z } = normal;
  const eastWest = WALL_SHADES[turnSide(x > 0 ? WEST : EAST, -twist)];
  const northSouth = WALL_SHADES[turnSide(y > 0 ? NORTH : SOUTH, -twist)];
  return x * x * eastWest + y * y * northSouth + z * z * (z > 0 ? FLOOR_SHADE : CEILING_SHADE);
}

/** How far into the fog a viewpoint's reflections have already taken it, from 0 to 1. */
export function mirrorHaze({ mirrors }: Viewpoint): number {
  return (mirrors * mirrors) / (MOST_MIRRORS * MOST_MIRRORS);
}

/** The even light of the low tier, which has no lamps. A dark room is dimmer, but stays playable. */
export function unlitLevel({ ambient }: Scenery): number {
  return Math.min(1, 0.72 + 0.4 * ambient);
}
