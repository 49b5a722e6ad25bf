import { toRadians } from '../math/angles';
import { columnBearing, focalLength } from '../math/projection';
import { toCells, toUnits } from '../math/units';
import { STANDING_EYE } from '../model/rules';
import type { State } from '../model/state';
import { floorOf, spanAt, type Span } from '../world/column';
import { columnAt, type World } from '../world/world';
import type { Details } from './details';
import type { Ribbons } from './ribbons';
import type { HintLights } from './hint-lights';

/** Horizontal, in degrees. */
export const DEFAULT_FOV = 80;

/** A screen and its field of view. Each of its columns gets one ray. */
export class Lens {
  readonly focal: number;
  readonly columns: number;
  /** For each column, how far its ray moves to the right for each cell of depth. */
  readonly sideways: Float64Array;
  /** How much more that is for each column than for the one before. */
  readonly sidewaysStep: number;

  /** Sizes are in pixels and `fov` in degrees. */
  constructor(
    readonly width: number,
    readonly height: number,
    readonly fov: number,
    readonly columnWidth: number = 1,
  ) {
    this.focal = focalLength(width, toRadians(fov));
    this.columns = Math.ceil(width / columnWidth);
    this.sidewaysStep = columnWidth / this.focal;
    this.sideways = new Float64Array(this.columns).map((_, column) =>
      Math.tan(columnBearing(column, width / columnWidth, this.focal / columnWidth)),
    );
  }
}

/** Where the eye is and which way it looks, in cells and degrees. */
export interface Camera {
  lens: Lens;
  x: number;
  y: number;
  eye: number;
  /** The air that the eye is in. */
  cellX: number;
  cellY: number;
  span: Span;
  heading: number;
  /** Looking up or down slides the horizon, so walls stay upright. */
  pitch: number;
  /** The quarter turns that portals have added to the heading; see `Player.twist`. */
  twist: number;
  /** With the twist, these give its place on the compass; see `compassPlace`. */
  shiftX: number;
  shiftY: number;
  /** A hint, which this eye alone sees. */
  hintLights?: HintLights;
  /** Given if this eye sees beams and wires. */
  ribbons?: Pick<Ribbons, 'inCell' | 'beamVersion'>;
  /** Given if this eye sees the dressing of styles. */
  details?: Details;
  /** Given if this eye sees shafts of sunlight: the indoor cells that they cross. */
  shafts?: { crosses(x: number, y: number): boolean };
}

/** Whether a cell shows what is no thing: a hint's light, a shaft, a ribbon, or the player in a mirror. */
export function showsMarkerIn(camera: Camera, mirrors: number, x: number, y: number): boolean {
  if (camera.hintLights?.inCell(x, y) || camera.shafts?.crosses(x, y)) return true;
  if (camera.ribbons?.inCell(x, y)) return true;
  return mirrors > 0 && Math.abs(x - camera.x) < 1 && Math.abs(y - camera.y) < 1;
}

export function horizonOf({ lens, pitch }: Camera): number {
  return lens.height / 2 + lens.focal * Math.tan(toRadians(pitch));
}

/** The heading on the compass, which does not jump at a portal. */
export function displayHeading({ heading, twist }: Camera): number {
  return heading - twist * 90;
}

export interface CameraSetup {
  readonly x: number;
  readonly y: number;
  /** The height of the feet. */
  readonly z: number;
  readonly heading: number;
  readonly fov: number;
  readonly width: number;
  readonly height: number;
}

/** A camera for someone standing at a point, or null if that is inside something solid. */
export function cameraAt(world: World, state: State, at: CameraSetup): Camera | null {
  const { x, y, heading } = at;
  const cellX = Math.round(x) + 0;
  const cellY = Math.round(y) + 0;
  const span = spanAt(columnAt(world, cellX, cellY), toUnits(at.z));
  if (!span) return null;
  const feet = Math.max(toUnits(at.z), floorOf(span, state.slots));
  if (feet >= span.ceiling) return null;
  const eye = Math.min(feet + STANDING_EYE, feet + (span.ceiling - feet) * 0.7);
  return {
    lens: new Lens(at.width, at.height, at.fov),
    x,
    y,
    eye: toCells(eye),
    cellX,
    cellY,
    span,
    heading,
    pitch: 0,
    twist: 0,
    shiftX: 0,
    shiftY: 0,
  };
}
