import { toRadians } from '../../../engine/math/angles';
import { clamp, toCells } from '../../../engine/math/units';
import { horizonOf, type Camera } from '../../../engine/cast/camera';
import type { HintLight } from '../../../engine/cast/hint-lights';
import { unfoldAround } from '../../../engine/automap/unfold';
import { floorOf } from '../../../engine/world/column';
import { Line } from '../../../engine/world/line';
import { stopsSight } from '../../../engine/world/hits';
import type { World } from '../../../engine/world/world';

/** The lights are looked for this many cells round the player, and this many along the trail. */
const RADIUS = 8;
const LOOK_AHEAD = 15;
/** A light counts as in view within this share of the screen. */
const IN_VIEW = 0.95;
const EVERYWHERE = { has: (): boolean => true };

/** An arrow's place on the screen, from -1 to 1 each way, and its degrees clockwise from up. */
interface Pointer {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
}

/** A light, and where it lies from the eye once portals are unfolded, in cells. */
interface TrailLight {
  readonly hintLight: HintLight;
  readonly dx: number;
  readonly dy: number;
  readonly dz: number;
}

const line = new Line();

/** Points to where a hint's trail goes on. Null while that is in view, and at the trail's end. */
export function pointerTo(world: World, slots: Int32Array, camera: Camera): Pointer | null {
  const lights = lightsAhead(world, slots, camera);
  const shows = (light: TrailLight): boolean => {
    const { x, y } = onScreen(camera, light);
    return Math.max(Math.abs(x), Math.abs(y)) < IN_VIEW && isClear(world, slots, camera, light);
  };
  if (lights.length === 0 || lights.some(shows)) return null;
  // The nearest light may be underfoot, which would say little.
  const { x, y } = onScreen(camera, lights.at(2) ?? lights[lights.length - 1]);
  if (Math.abs(x) >= IN_VIEW) return { x: Math.sign(x), y: 0, angle: 90 * Math.sign(x) };
  return { x, y: clamp(y, -1, 1), angle: y <= -IN_VIEW ? 0 : 180 };
}

/** The trail onwards from its cell that is fewest steps away. */
function lightsAhead(world: World, slots: Int32Array, camera: Camera): TrailLight[] {
  const { hintLights, cellX, cellY, span } = camera;
  const floor = toCells(floorOf(span, slots));
  const cells = unfoldAround(world, slots, EVERYWHERE, { ...camera, twist: 0 }, RADIUS);
  const lights = cells.flatMap((cell) =>
    (hintLights?.inCell(cell.x, cell.y) ?? [])
      .filter((hintLight) => hintLight.span === cell.span)
      .reverse()
      .map((hintLight) => {
        const [x, y] = [hintLight.x - cell.x, hintLight.y - cell.y];
        const back = cell.passage.inverse();
        return {
          hintLight,
          dx: cellX + back.x(x, y) - camera.x,
          dy: cellY + back.y(x, y) - camera.y,
          dz: floor + cell.height + hintLight.z - toCells(floorOf(cell.span, slots)) - camera.eye,
        };
      }),
  );
  const first = lights.at(0)?.hintLight;
  const isHere = first && hintLights?.inCell(cellX, cellY)?.includes(first);
  if (!first || (isHere && first === hintLights?.all.at(-1))) return [];
  return lights
    .filter(
      ({ hintLight }) =>
        hintLight.order >= first.order && hintLight.order < first.order + LOOK_AHEAD,
    )
    .sort((a, b) => a.hintLight.order - b.hintLight.order);
}

/** From -1 to 1 each way if it is on the screen. What is behind the eye is far off to one side. */
function onScreen(camera: Camera, { dx, dy, dz }: TrailLight): { x: number; y: number } {
  const { width, height, focal } = camera.lens;
  const [sine, cosine] = [Math.sin, Math.cos].map((ratio) => ratio(toRadians(camera.heading)));
  const [ahead, right] = [dx * sine - dy * cosine, dx * cosine + dy * sine];
  if (ahead <= 0) return { x: right < 0 ? -Infinity : Infinity, y: 0 };
  const row = horizonOf(camera) - (focal * dz) / ahead;
  return { x: (2 * focal * right) / ahead / width, y: (2 * row) / height - 1 };
}

function isClear(world: World, slots: Int32Array, camera: Camera, light: TrailLight): boolean {
  const { x, y, eye, cellX, cellY, span } = camera;
  line.from(cellX, cellY, span, x - cellX, y - cellY, eye).along(light.dx, light.dy, light.dz);
  do {
    if ((line.firstHit(world, slots, stopsSight)?.t ?? Infinity) < 1) return false;
    if (line.exit >= 1) return true;
  } while (line.advance(world, slots));
  return false;
}
