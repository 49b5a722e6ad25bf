import { DEFAULT_FOV } from '../../../../engine/cast/camera';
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
