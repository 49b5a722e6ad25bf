/** A cell's facets as one run of numbers, with all worked out that does not depend on the eye. */
import { PATTERN } from '../cast/compass';
import type { Detail } from '../cast/details';
import { isPool, type Facet, type GridPlane, type Vertex } from '../cast/facets';
import { facetShade } from '../cast/shading';
import { isDrawn } from '../cast/slice';
import type { LightMap } from '../light/light-map';
import {
  CEILING,
  CHARTS,
  FLOOR,
  TEXELS_PER_CELL,
  tileOf,
  tileStart,
  type TileName,
} from '../light/tiling';
import { toCells } from '../math/units';
import { NO_SLOT } from '../world/column';
import type { LayeredPictures } from './palette';

/**
 * Each facet begins with these. Its plane is a normal, and that normal's product with any of its
 * points. SHADES has one for each twist. TILE indexes `tiles`, or is GLOWS. IN_FRONT is 1 if
 * no surface can hide any of it within its cell's window. RIGHTWARDS is the facet's, or 0 and 0.
 * IS_POOL is 1 or 0.
 */
export const [
  AREA,
  CORNERS,
  NORMAL,
  PLANE,
  LAYER,
  TINT,
  TILE,
  SHADES,
  IN_FRONT,
  RIGHTWARDS,
  IS_POOL,
  HEADER,
] = [0, 1, 2, 5, 6, 7, 8, 9, 13, 14, 16, 17];
/** Then come its corners: x, y, z, the point of the picture, and the texel of the light. */
export const CORNER = 7;
export const GLOWS = -1;
/** More than rounding error, in cells. */
const EPSILON = 1e-6;

export interface PackedFacets {
  readonly numbers: Float64Array;
  readonly tiles: readonly TileName[];
}

export function packFacets(
  detail: Detail,
  pictures: LayeredPictures,
  light: Pick<LightMap, 'chartsOf'> | null,
): PackedFacets {
  const { facets, span } = detail;
  const charts = light?.chartsOf(detail);
  const numbers = new Float64Array(
    facets.reduce((size, { vertices }) => size + HEADER + CORNER * vertices.length, 0),
  );
  const tiles: TileName[] = [];
  // A door or a lift may stand before a facet.
  const mayBeHidden = span.liftSlot !== NO_SLOT || span.solids.some(isDrawn);
  for (let i = 0, at = 0; i < facets.length; i++) {
    const facet = facets[i];
    const { vertices, normal, material, glow, rightwards, litAs } = facet;
    const chart = charts?.[i];
    const tile: TileName | null = chart
      ? { facing: CHARTS, plane: chart.page.id, u: detail.x, v: detail.y, page: chart.page }
      : light && tileBehind(detail, facet, litAs as GridPlane);
    const first = vertices[0];
    numbers[at + AREA] = facet.area;
    numbers[at + CORNERS] = vertices.length;
    for (let axis = 0; axis < 3; axis++) {
      numbers[at + NORMAL + axis] = normal[axis];
      numbers[at + PLANE] += first[axis] * normal[axis];
    }
    numbers[at + LAYER] = pictures.layersOf(material.picture).first;
    numbers[at + TINT] = material.tint;
    numbers[at + TILE] = glow > 0 ? GLOWS : tile ? indexIn(tiles, tile) : 0;
    for (let twist = 0; twist < 4; twist++) {
      const byFacing = facetShade(facet, { twist });
      numbers[at + SHADES + twist] = glow || facet.shade * (light ? (1 + byFacing) / 2 : byFacing);
    }
    numbers[at + IN_FRONT] = Number(!mayBeHidden && isInAir(detail, facet));
    numbers[at + RIGHTWARDS] = rightwards ? rightwards[0] : 0;
    numbers[at + RIGHTWARDS + 1] = rightwards ? rightwards[1] : 0;
    numbers[at + IS_POOL] = Number(isPool(facet));
    at += HEADER;

    // Whole patterns are taken off, so that floats suffice far from the origin.
    const wholeS = PATTERN * Math.round(first[3] / PATTERN);
    const wholeT = PATTERN * Math.round(first[4] / PATTERN);
    for (let corner = 0; corner < vertices.length; corner++, at += CORNER) {
      const vertex = vertices[corner];
      for (let axis = 0; axis < 3; axis++) numbers[at + axis] = vertex[axis];
      numbers[at + 3] = vertex[3] - wholeS;
      numbers[at + 4] = vertex[4] - wholeT;
      if (!tile) continue;
      numbers[at + 5] = chart
        ? chart.places[2 * corner]
        : (acrossPlane(vertex, litAs as GridPlane) - tileStart(tile.u)) * TEXELS_PER_CELL;
      numbers[at + 6] = chart
        ? chart.places[2 * corner + 1]
        : (downPlane(vertex, litAs as GridPlane) - tileStart(tile.v)) * TEXELS_PER_CELL;
    }
  }
  return { numbers, tiles };
}

/** Adds a tile to the list if it is not there. */
function indexIn(tiles: TileName[], tile: TileName): number {
  for (let i = 0; i < tiles.length; i++) {
    const { facing, plane, u, v } = tiles[i];
    if (facing === tile.facing && plane === tile.plane && u === tile.u && v === tile.v) return i;
  }
  return tiles.push(tile) - 1;
}

/** Trim may reach into a wall or a ceiling. */
function isInAir({ x, y, span }: Detail, { vertices }: Facet): boolean {
  const [floor, ceiling] = [toCells(span.floor), toCells(span.ceiling)];
  for (const vertex of vertices) {
    if (Math.max(Math.abs(vertex[0] - x), Math.abs(vertex[1] - y)) > 0.5 + EPSILON) return false;
    if (vertex[2] < floor - EPSILON || vertex[2] > ceiling + EPSILON) return false;
  }
  return true;
}

/** The tile of the wall, floor or ceiling that some trim lies against. */
function tileBehind({ x, y }: Detail, { vertices }: Facet, plane: GridPlane): TileName {
  const { facing, offset, along } = plane;
  const isWall = typeof facing === 'number';
  return {
    facing: isWall ? facing : facing === 'floor' ? FLOOR : CEILING,
    plane: Math.round(offset * TEXELS_PER_CELL) | 0,
    u: tileOf(along ?? (isWall && facing & 1 ? y : x)),
    v: tileOf(isWall ? (downPlane(vertices[0], plane) + downPlane(vertices[2], plane)) / 2 : y),
    page: null,
  };
}

/** In cells: the point of that plane whose light a vertex takes, along its tiles' two axes. */
function acrossPlane(vertex: Vertex, { facing, along }: GridPlane): number {
  return along ?? vertex[typeof facing === 'number' ? facing & 1 : 0];
}

function downPlane(vertex: Vertex, { facing, rise = 0, top = Infinity }: GridPlane): number {
  return typeof facing === 'number' ? Math.min(vertex[2] + rise, top) : vertex[1];
}
