import type { CellRef } from '../../engine/edit';
import type { Side } from '../../engine/math/sides';
import { toCells } from '../../engine/math/units';
import type { State } from '../../engine/model/state';
import { horizonOf, type Camera } from '../../engine/cast/camera';
import { castRay } from '../../engine/cast/plain-caster';
import { SpriteFinder } from '../../engine/cast/sprites';
import type { Slice } from '../../engine/cast/slice';
import { kindOf } from '../../engine/things/registry';
import type { Thing } from '../../engine/world/column';
import { columnAt, type World } from '../../engine/world/world';
import { Polygon } from '../../engine/cast/polygon';

type Point = Pick<CellRef, 'x' | 'y'>;

export interface Picked {
  readonly cell: CellRef;
  readonly thing?: Thing;
  /** Null for a sprite. */
  readonly hit: Hit | null;
}

/** Where a ray met a surface. Lengths are in cells. */
export interface Hit {
  readonly surface: Slice['surface'];
  /** Just before the surface. */
  readonly point: CellRef;
  /** Above the floor there. */
  readonly height: number;
  /** It is in the air of a cell, so it is on a shape, a piece of furniture or a panel. */
  readonly isInAir: boolean;
  /** For a wall: the side of the compass that is most nearly straight at it. */
  readonly side: Side;
  readonly eye: Point;
  /** Where the point goes when its foot slides over the floor, by so many pixels of the view. */
  slid(right: number, down: number): Point;
}

/** In cells: a step just far enough to get from a surface into the solid behind it. */
const JUST_PAST = 0.001;
/** In cells: a floor that is seen edge on is taken to lie this far below the eye. */
const LEAST_DROP = 0.2;
/** In cells: a drag to the horizon goes this deep. */
const FARTHEST_SLIDE = 24;

/** What shows at one pixel of the view, found by casting its column. Null for sky and fog. */
export function pickAt(
  world: World,
  state: State,
  camera: Camera,
  x: number,
  y: number,
): Picked | null {
  const column = Math.min(Math.floor(x / camera.lens.columnWidth), camera.lens.columns - 1);
  const slices = castRay(world, state, camera, column).flatMap((step) => step.slices);
  const polygon = new Polygon();
  polygon.begin(camera);

  // Both lists have the nearest first.
  const slice = slices.find(
    ({ surface, top, bottom }) => surface !== 'cell' && top <= y && y < bottom,
  );
  const sprite = new SpriteFinder().find(state, camera, slices).find((one) => {
    if (!one.thing || one.isHalo || !one.shape(polygon)) return false;
    const rows = polygon.corners.toArray().map((corner) => corner.y);
    return Math.min(...rows) <= y && y <= Math.max(...rows);
  });

  if (sprite?.thing && !(slice?.surface === 'pane' && slice.steps < sprite.window.steps)) {
    const { thing } = sprite;
    return { cell: { x: thing.x, y: thing.y, storey: thing.storey }, thing, hit: null };
  }
  if (!slice || slice.surface === 'sky' || slice.surface === 'fog') return null;
  return surfaceAt(
    world,
    slice,
    camera.lens.sideways[column],
    (horizonOf(camera) - y) / camera.lens.focal,
    camera.lens.focal,
  );
}

/** `right` and `up` are how far the ray strays for each cell of depth. */
function surfaceAt(world: World, slice: Slice, right: number, up: number, focal: number): Picked {
  const { viewpoint: eye, plane, surface } = slice;
  const [rayX, rayY] = [eye.forwardX + eye.rightX * right, eye.forwardY + eye.rightY * right];
  const isLevel = surface === 'floor' || surface === 'ceiling';
  const depth = (isLevel ? (plane - eye.z) / up : slice.depth) + JUST_PAST;
  const [x, y, z] = [
    Math.round(eye.x + rayX * depth),
    Math.round(eye.y + rayY * depth),
    eye.z + up * depth,
  ];
  const { spans } = columnAt(world, x, y);
  const span = spans.find(({ floor, ceiling }) => toCells(floor) <= z && z < toCells(ceiling));
  // Where the column says there is air, what was hit is a panel or a raised floor.
  const thing = span?.things.find((one) => {
    const fixture = kindOf(one).fixture?.(one);
    return fixture?.panel ?? fixture?.lift;
  });
  const at = (ahead: number, aside: number): Point => ({
    x: eye.x + (eye.forwardX + eye.rightX * aside) * ahead,
    y: eye.y + (eye.forwardY + eye.rightY * aside) * ahead,
  });
  const { storey, floor } = slice.span;
  const drop = Math.max(eye.z - toCells(floor), LEAST_DROP);
  const hit: Hit = {
    surface,
    point: { ...at(depth - 2 * JUST_PAST, right), storey },
    height: z - toCells(floor),
    isInAir: span !== undefined,
    side: slice.side,
    eye,
    slid: (x, y) =>
      at(drop / Math.max(drop / depth + y / focal, drop / FARTHEST_SLIDE), right + x / focal),
  };
  return { cell: { x, y, storey: thing?.storey ?? storey }, thing, hit };
}
