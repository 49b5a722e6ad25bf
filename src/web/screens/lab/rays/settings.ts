import { cameraAt, DEFAULT_FOV, Lens, type Camera } from '../../../../engine/cast/camera';
import { headingInDegrees } from '../../../../engine/math/angles';
import { toCells } from '../../../../engine/math/units';
import type { State } from '../../../../engine/model/state';
import type { World } from '../../../../engine/world/world';
import { SCREEN, type Stance } from '../grid/stand';
import { angle, choice, flag, matching, optional, range, type ValuesOf } from '../kit/params';

export const COLUMNS = 160;

const coordinate = optional(range(0, -2000, 2000, 6));

export const PARAMS = {
  map: choice(['plain', 'stairs', 'portal', 'mirror', 'own']),
  /** Where these four are null, the map's own start is used. */
  x: coordinate,
  y: coordinate,
  z: coordinate,
  heading: optional(angle(0, 2)),
  /** The eye's height above the feet. */
  eye: range(0.5, 0.05, 0.5, 3),
  pitch: range(0, -80, 80, 2),
  fov: range(DEFAULT_FOV, 30, 130),
  column: range(104, 0, COLUMNS - 1),
  /** Null for the whole ray. */
  step: optional(range(1, 1, 1_000_000)),
  noCosine: flag(),
  equalAngles: flag(),
  sine: flag(),
  fixedSteps: flag(),
  stride: range(0.5, 0.1, 1, 2),
  /** Doors and lifts that are not as the map starts them; see player/lab-link.ts. */
  moved: matching('', /^[ -~]*$/),
  /** The visitor's own map, as a share link carries it. */
  payload: matching('', /^[\w-]*$/),
};

export type RaySettings = ValuesOf<typeof PARAMS>;

/** The settings' stance, or the map's start if there is no standing there. */
export function standIn(world: World, state: State, settings: RaySettings): [Stance, Camera] {
  const { player } = state;
  const heading = settings.heading ?? headingInDegrees(player.heading);
  const start = { x: toCells(player.x), y: toCells(player.y), z: toCells(player.z), heading };
  const { fov, pitch, x, y, z } = settings;
  const wanted = { x: x ?? start.x, y: y ?? start.y, z: z ?? start.z, heading };
  const lens = new Lens(SCREEN.width, SCREEN.height, fov, SCREEN.width / COLUMNS);
  // A player who has walked up to a cell's edge is still in the cell before it.
  for (const stance of [wanted, { ...wanted, x: wanted.x - 1e-6, y: wanted.y - 1e-6 }, start]) {
    const camera = cameraAt(world, state, { ...stance, ...SCREEN, fov });
    if (!camera) continue;
    const eye = Math.min(stance.z + settings.eye, camera.eye);
    return [stance, { ...camera, lens, pitch, eye }];
  }
  // The address has moved a lift or a wall onto the start.
  return standIn(world, { ...state, slots: new Int32Array(state.slots.length) }, settings);
}
