import type { CellRef } from '../../../../engine/edit';
import { isEastWest } from '../../../../engine/math/sides';
import { toCells } from '../../../../engine/math/units';
import type { State } from '../../../../engine/model/state';
import { horizonOf, type Camera } from '../../../../engine/cast/camera';
import { castRay } from '../../../../engine/cast/plain-caster';
import { SpriteFinder } from '../../../../engine/cast/sprites';
import type { Slice } from '../../../../engine/cast/slice';
import { kindOf } from '../../../../engine/things/registry';
import type { Thing } from '../../../../engine/world/thing';
import { columnAt, type World } from '../../../../engine/world/world';
import { Polygon } from '../../../../engine/cast/polygon';

export interface Picked {
  readonly cell: CellRef;
  readonly thing?: Thing;
}

/** In cells: a step just far enough to get from a surface into the solid behind it. */
const JUST_PAST = 0.001;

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
    return { cell: { x: thing.x, y: thing.y, storey: thing.storey }, thing };
  }
  if (!slice || slice.surface === 'sky' || slice.surface === 'fog') return null;
  return surfaceAt(
    world,
    slice,
    camera.lens.sideways[column],
    (horizonOf(camera) - y) / camera.lens.focal,
  );
}

/** `right` and `up` are how far the ray strays for each cell of depth. */
function surfaceAt(world: World, slice: Slice, right: number, up: number): Picked {
  const { viewpoint: eye, plane, surface } = slice;
  const [rayX, rayY] = [eye.forwardX + eye.rightX * right, eye.forwardY + eye.rightY * right];
  const isLevel = surface === 'floor' || surface === 'ceiling';
  const upright = isEastWest(slice.side) ? (plane - eye.x) / rayX : (plane - eye.y) / rayY;
  const depth = (isLevel ? (plane - eye.z) / up : upright) + JUST_PAST;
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
  return { cell: { x, y, storey: thing?.storey ?? slice.span.storey }, thing };
}
