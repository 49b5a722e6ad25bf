import type { Detail } from '../../../../../src/engine/cast/details';
import type { Facet, GridPlane, Vector, Vertex } from '../../../../../src/engine/cast/facets';
import { isEastWest, SIDES, STEP_X, STEP_Y, type Side } from '../../../../../src/engine/math/sides';
import { toCells } from '../../../../../src/engine/math/units';
import { rightwards } from '../../../../../src/engine/paint/picture-mapping';
import { cross, type Face } from '../../../../../src/engine/world/cross';
import type { Material } from '../../../../../src/engine/world/material';
import type { World } from '../../../../../src/engine/world/world';

/** A square's corners in order. */
const SQUARE = [
  [-0.5, -0.5],
  [0.5, -0.5],
  [0.5, 0.5],
  [-0.5, 0.5],
];

/** The floor, ceiling and walls of an indoor cell, which Roomcast casts, as facets like its trim. */
export function surfacesOf(world: World, slots: Int32Array, cell: Detail): Facet[] {
  const walls = SIDES.flatMap((side) => {
    const { faces, count } = cross(world, slots, cell.x, cell.y, cell.span, side);
    return faces.slice(0, count).flatMap((face) => (face.span ? [] : wall(cell, side, face)));
  });
  return [level(cell, 'floor'), level(cell, 'ceiling'), ...walls];
}

function level({ x, y, span }: Detail, facing: 'floor' | 'ceiling') {
  const z = toCells(span[facing]);
  const vertices = SQUARE.map(([u, v]): Vertex => [x + u, y + v, z, x + u + 0.5, y + v + 0.5]);
  const normal: Vector = [0, 0, facing === 'floor' ? 1 : -1];
  return facetOn({ facing, offset: z }, vertices, normal, span[`${facing}Material`]);
}

function wall({ x, y, span }: Detail, side: Side, { bottom, top, material }: Face) {
  const [middle, offset] = isEastWest(side) ? [y, x + STEP_X[side] / 2] : [x, y + STEP_Y[side] / 2];
  const vertices = SQUARE.map(([u, v]): Vertex => {
    const [along, z] = [middle + u, toCells(v < 0 ? bottom : top)];
    const [s, t] = [rightwards(side) * along + 0.5, toCells(span.base) - z];
    return isEastWest(side) ? [offset, along, z, s, t] : [along, offset, z, s, t];
  });
  return facetOn({ facing: side, offset }, vertices, [-STEP_X[side], -STEP_Y[side], 0], material);
}

function facetOn(litAs: GridPlane, vertices: Vertex[], normal: Vector, material: Material): Facet {
  const plain = { uncut: null, centre: null, rightwards: null, shade: 1, glow: 0, area: Infinity };
  return { vertices, normal, material, litAs, ...plain };
}
