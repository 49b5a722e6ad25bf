/** Cuts the parts of shapes and furniture to cells, so that a cell stays the unit of everything. */
import { CELL, HALF_CELL, toUnits } from '../../math/units';
import type { Part, Point } from '../../model/part';
import { materialFrom, type Layer, type Span } from '../../world/column';
import type { Material } from '../../world/material';
import {
  clipOutline,
  clipToCell,
  withoutRepeats,
  type Corner,
  type Outline,
  type Slide,
} from '../../world/outline';
import type { Prism, Slope } from '../../world/prism';
import { makeSolid, type Solid } from '../../world/solid';
import { MAX_PIECES, TOO_MANY_PIECES } from '../limits';
import type { Path } from '../locate';
import { addSolids, appended } from './build-column';
import type { OpenCell, WorldBuilder } from './world-builder';

/** Each tick, shadow and sound goes through all the pieces of a cell. */
const MAX_PIECES_IN_A_CELL = 1000;
const TOO_CROWDED =
  'One cell is over the limit of 1,000 pieces of shapes and furniture. Spread them out.';

/** Where some parts go, and what holds for them all. */
export interface PartsPlacement {
  readonly storey: number;
  /** In units: the point of the map that the parts' lengths and heights are measured from. */
  readonly origin: readonly [x: number, y: number, z: number];
  /** For a part with none of its own. Without this, the usual wall of each cell. */
  readonly material?: Material;
  readonly isSolid: boolean;
  /** The slot and the index of the door whose leaves they are. */
  readonly door?: { readonly slot: number; readonly thing: number };
  readonly path: Path;
}

export function addPart(builder: WorldBuilder, part: Part, placement: PartsPlacement): void {
  for (const [cell, outline] of cellsUnder(builder, part.outline, placement)) {
    if (++builder.pieces > MAX_PIECES) {
      if (builder.pieces === MAX_PIECES + 1) builder.report.error(placement.path, TOO_MANY_PIECES);
      return;
    }
    addPiece(builder, cell, outline, part, placement);
    const { solids, prisms } = builder.ownSpan(cell);
    if (Math.max(solids.length, prisms.length) > MAX_PIECES_IN_A_CELL) {
      builder.report.error(placement.path, TOO_CROWDED, [cell.x, cell.y]);
      // Nothing more is built.
      builder.pieces = Infinity;
      return;
    }
  }
}

/** The open cells that an outline overlaps, each with the part of the outline that is in it. */
export function* cellsUnder(
  builder: WorldBuilder,
  points: readonly Point[],
  { storey, origin }: Pick<PartsPlacement, 'storey' | 'origin'>,
): Generator<[OpenCell, Outline]> {
  const onMap = withoutRepeats(
    points.map(({ 0: x, 1: y }) => [origin[0] + toUnits(x), origin[1] + toUnits(y)]),
  );
  const [north, south] = cellsAlong(onMap, 1, builder.world.height);
  for (let y = north; y <= south; y++) {
    const belowTop = clipOutline(onMap, [0, 1], y * CELL - HALF_CELL);
    const inRow = clipOutline(belowTop, [0, -1], -y * CELL - HALF_CELL);
    const [west, east] = cellsAlong(inRow, 0, builder.world.width);
    for (let x = west; x <= east; x++) {
      const cell = builder.openCellAt(x, y, storey);
      const inside = cell && clipToCell(onMap.map((at) => [at[0] - x * CELL, at[1] - y * CELL]));
      if (inside?.length) yield [cell as OpenCell, inside];
    }
  }
}

/** The first and the last of so many cells that an outline may overlap, along one axis. */
function cellsAlong(outline: Outline, axis: 0 | 1, count: number): [number, number] {
  let [least, most] = [Infinity, -Infinity];
  for (const corner of outline) {
    least = Math.min(least, corner[axis] / CELL);
    most = Math.max(most, corner[axis] / CELL);
  }
  return [Math.max(0, Math.round(least)), Math.min(count - 1, Math.round(most))];
}

/** A part's point, given where the part's origin is from a cell's centre. */
function cornerOf(point: Point, origin: Corner): Corner {
  return [origin[0] + toUnits(point[0]), origin[1] + toUnits(point[1])];
}

function addPiece(
  builder: WorldBuilder,
  cell: OpenCell,
  inside: Outline,
  part: Part,
  placement: PartsPlacement,
): void {
  const { origin, isSolid, door } = placement;
  const span = builder.ownSpan(cell);
  const from: Corner = [origin[0] - cell.x * CELL, origin[1] - cell.y * CELL];
  const base = origin[2] - span.floor;
  const headroom = span.ceiling - span.floor;
  const bottom = Math.max(0, base + toUnits(part.bottom));
  // Under the sky a roof may rise above the walls.
  const top =
    span.sky && part.top < Infinity
      ? base + toUnits(part.top)
      : Math.min(headroom, base + toUnits(part.top));
  if (bottom >= top) return;
  const slide =
    part.leaf && door
      ? slideOf(cornerOf(part.leaf.from, from), cornerOf(part.leaf.to, from), door.slot)
      : null;
  if (slide && !span.slideSlots.includes(slide.slot))
    span.slideSlots = [...span.slideSlots, slide.slot];

  const stops = stopsOf(part, isSolid);
  if (stops) {
    const solid = makeSolid(inside, {
      bottom,
      top,
      stops,
      slide,
      thing: door?.thing,
      isShape: true,
    });
    addSolids(span, solid);
  }
  if (part.isUnseen) return;

  const outline = part.outline.map((point) => cornerOf(point, from));
  const { picture } = part;
  const prism: Prism = {
    outline,
    bottom: part.bottoms ? slopeThrough(outline, part.bottoms, base) : [bottom, 0, 0],
    top: part.tops ? slopeThrough(outline, part.tops, base) : [top, 0, 0],
    material:
      part.material === undefined
        ? (placement.material ?? usualWall(builder, cell, span))
        : builder.materials.get(part.material, part.tint),
    hiddenSides: part.hiddenSides ?? [],
    centre: part.centre ? cornerOf(part.centre, from) : null,
    picture: picture
      ? {
          left: cornerOf(picture.left, from),
          right: cornerOf(picture.right, from),
          top: base + toUnits(picture.top),
          bottom: base + toUnits(picture.bottom),
        }
      : null,
    slide,
    isWall: part.isWall ?? false,
  };
  span.prisms = appended(span.prisms, prism);
}

/** A shape that is not solid still stops sight, and so still casts a shadow. */
function stopsOf({ stops }: Part, isSolid: boolean): Partial<Solid['stops']> | null {
  if (stops === 'nothing') return null;
  if (stops === 'light') return { light: 1 };
  if (stops) return isSolid ? { bodies: true, hands: stops === 'bodies and hands' } : null;
  return { bodies: isSolid, hands: isSolid, sound: Number(isSolid), sight: true, light: 1 };
}

function slideOf(from: Corner, to: Corner, slot: number): Slide {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const travel = Math.sqrt(dx * dx + dy * dy);
  const direction: Corner = [dx / travel, dy / travel];
  return { slot, direction, edge: from[0] * direction[0] + from[1] * direction[1], travel };
}

/** The plane through the heights at an outline's first three corners, which are in cells above `base`. */
function slopeThrough([a, b, c]: Outline, heights: readonly number[], base: number): Slope {
  const [atA, atB, atC] = heights.map((height) => base + toUnits(height));
  const [bx, by, cx, cy] = [b[0] - a[0], b[1] - a[1], c[0] - a[0], c[1] - a[1]];
  const area = bx * cy - cx * by;
  const east = ((atB - atA) * cy - (atC - atA) * by) / area;
  const south = ((atC - atA) * bx - (atB - atA) * cx) / area;
  return [atA - east * a[0] - south * a[1], east, south];
}

function usualWall(builder: WorldBuilder, { x, y }: OpenCell, span: Span): Material {
  return materialFrom(
    span,
    builder.ownColumn(x, y).layers.find((layer) => layer.span === span) as Layer,
  );
}
