/** A cell's facets as one run of numbers, with all worked out that does not depend on the eye. */
import { PATTERN } from '../cast/compass';
import type { Detail } from '../cast/details';
import { isPool, type Facet, type GridPlane } from '../cast/facets';
import { facetShade } from '../cast/shading';
import { isDrawn } from '../cast/slice';
import { chartsOf } from '../light/charts';
import {
  CEILING,
  CHARTS,
  FLOOR,
  TEXELS_PER_CELL,
  tileOf,
  tileStart,
  type TileName,
} from '../light/tile';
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
  isLit: boolean,
): PackedFacets {
  const charts = chartsOf(detail);
  const numbers: number[] = [];
  const tiles: TileName[] = [];
  const indexOf = (name: TileName): number => {
    const { facing, plane, u, v } = name;
    const known = tiles.findIndex(
      (one) => one.facing === facing && one.plane === plane && one.u === u && one.v === v,
    );
    return known >= 0 ? known : tiles.push(name) - 1;
  };
  detail.facets.forEach((facet, i) => {
    const { vertices, normal, material, glow } = facet;
    const chart = charts[i];
    const { name, places } = chart
      ? {
          name: {
            facing: CHARTS,
            plane: chart.page.id,
            u: detail.x,
            v: detail.y,
            page: chart.page,
          } as const,
          places: chart.places,
        }
      : borrowedLight(detail, facet, facet.litAs as GridPlane);
    const [x, y, z, s, t] = vertices[0];
    numbers.push(
      facet.area,
      vertices.length,
      ...normal,
      x * normal[0] + y * normal[1] + z * normal[2],
    );
    numbers.push(
      pictures.layersOf(material.picture).first,
      material.tint,
      glow > 0 ? GLOWS : indexOf(name),
    );
    for (let twist = 0; twist < 4; twist++) {
      const byFacing = facetShade(facet, { twist });
      numbers.push(glow || facet.shade * (isLit ? (1 + byFacing) / 2 : byFacing));
    }
    numbers.push(Number(isInFront(detail, facet)), ...(facet.rightwards ?? [0, 0]));
    numbers.push(Number(isPool(facet, detail.span)));
    // Whole patterns are taken off, so that floats suffice far from the origin.
    vertices.forEach((vertex, corner) => {
      numbers.push(
        vertex[0],
        vertex[1],
        vertex[2],
        vertex[3] - PATTERN * Math.round(s / PATTERN),
        vertex[4] - PATTERN * Math.round(t / PATTERN),
      );
      numbers.push(places[2 * corner], places[2 * corner + 1]);
    });
  });
  return { numbers: Float64Array.from(numbers), tiles };
}

/** A door or a lift may stand before a facet, and trim may reach into a wall or a ceiling. */
function isInFront({ x, y, span }: Detail, { vertices }: Facet): boolean {
  if (span.liftSlot !== NO_SLOT || span.solids.some(isDrawn)) return false;
  const middle = [x, y, toCells(span.floor + span.ceiling) / 2];
  const reach = [0.5, 0.5, toCells(span.ceiling - span.floor) / 2];
  return vertices.every((vertex) =>
    middle.every((centre, axis) => Math.abs(vertex[axis] - centre) <= reach[axis] + EPSILON),
  );
}

/** The tile of the wall, floor or ceiling that some trim lies against, and each vertex's texel of it. */
function borrowedLight(
  cell: Detail,
  { vertices }: Facet,
  { facing, offset, along, rise = 0, top = Infinity }: GridPlane,
): { name: TileName; places: number[] } {
  const isLevel = facing === 'floor' || facing === 'ceiling';
  const uAxis = isLevel ? 0 : facing & 1;
  const points = vertices.map((vertex) => [
    along ?? vertex[uAxis],
    isLevel ? vertex[1] : Math.min(vertex[2] + rise, top),
  ]);
  const u = tileOf(along ?? (uAxis ? cell.y : cell.x));
  const v = tileOf(isLevel ? cell.y : (points[0][1] + points[2][1]) / 2);
  return {
    name: {
      facing: isLevel ? (facing === 'floor' ? FLOOR : CEILING) : facing,
      plane: Math.round(offset * TEXELS_PER_CELL) | 0,
      u,
      v,
      page: null,
    },
    places: points.flatMap(([across, down]) => [
      (across - tileStart(u)) * TEXELS_PER_CELL,
      (down - tileStart(v)) * TEXELS_PER_CELL,
    ]),
  };
}
