import { toRadians } from '../math/angles';
import { isEastWest, STEP_X, STEP_Y, turnedX, turnedY, type Side } from '../math/sides';
import { CELL } from '../math/units';
import type { Face } from '../world/cross';
import type { Camera } from './camera';
import { Pool } from './pool';

/**
 * The eye, as it appears from beyond some portals and mirrors. A ray that crosses one does not bend:
 * it carries on in a straight line from a moved, turned or reflected copy of the eye.
 */
export class Viewpoint {
  x = 0;
  y = 0;
  z = 0;
  cellX = 0;
  cellY = 0;
  forwardX = 0;
  forwardY = 0;
  rightX = 0;
  rightY = 0;
  /** Quarter turns by portals. Pictures, shading and the sky take them off, to hide the seam. */
  twist = 0;
  mirrors = 0;

  /** The crossing that led here from the viewpoint before, and the ones that lead on. */
  turns = 0;
  shiftX = 0;
  shiftY = 0;
  rise = 0;
  firstChild: Viewpoint | null = null;
  sibling: Viewpoint | null = null;
}

/** In place of a number of quarter turns. */
const REFLECTS_X = -1;
const REFLECTS_Y = -2;

/** One frame's viewpoints. Rays that cross the same way share one, so their slices can be joined. */
export class Viewpoints {
  private readonly pool = new Pool(() => new Viewpoint());

  begin(camera: Camera): Viewpoint {
    this.pool.clear();
    const eye = this.pool.add();
    const heading = toRadians(camera.heading);
    eye.x = camera.x;
    eye.y = camera.y;
    eye.z = camera.eye;
    eye.cellX = camera.cellX;
    eye.cellY = camera.cellY;
    eye.forwardX = eye.rightY = Math.sin(heading);
    eye.rightX = Math.cos(heading);
    eye.forwardY = -eye.rightX;
    eye.twist = camera.twist;
    eye.mirrors = 0;
    eye.firstChild = null;
    return eye;
  }

  /** The viewpoint beyond a portal or a mirror on one side of a cell. */
  beyond(near: Viewpoint, cellX: number, cellY: number, side: Side, face: Face): Viewpoint {
    const behindX = cellX + STEP_X[side];
    const behindY = cellY + STEP_Y[side];
    const turns = !face.mirror ? face.turns : isEastWest(side) ? REFLECTS_X : REFLECTS_Y;
    // Where a step east and a step south each lead, on the far side.
    const eastX = turns >= 0 ? turnedX(1, 0, turns) : turns === REFLECTS_X ? -1 : 1;
    const eastY = turns >= 0 ? turnedY(1, 0, turns) : 0;
    const southX = 0 - eastY;
    const southY = turns >= 0 ? eastX : 0 - eastX;
    const shiftX = (face.x - behindX * eastX - behindY * southX) | 0;
    const shiftY = (face.y - behindX * eastY - behindY * southY) | 0;

    for (let known = near.firstChild; known; known = known.sibling) {
      const sameShift = known.shiftX === shiftX && known.shiftY === shiftY;
      if (sameShift && known.turns === turns && known.rise === face.rise) return known;
    }

    const far = this.pool.add();
    far.x = near.x * eastX + near.y * southX + shiftX;
    far.y = near.x * eastY + near.y * southY + shiftY;
    far.z = near.z + face.rise / CELL;
    far.cellX = (near.cellX * eastX + near.cellY * southX + shiftX) | 0;
    far.cellY = (near.cellX * eastY + near.cellY * southY + shiftY) | 0;
    far.forwardX = near.forwardX * eastX + near.forwardY * southX;
    far.forwardY = near.forwardX * eastY + near.forwardY * southY;
    far.rightX = near.rightX * eastX + near.rightY * southX;
    far.rightY = near.rightX * eastY + near.rightY * southY;
    far.twist = (near.twist + face.turns) & 3;
    far.mirrors = near.mirrors + (face.mirror ? 1 : 0);
    far.turns = turns;
    far.shiftX = shiftX;
    far.shiftY = shiftY;
    far.rise = face.rise;
    far.firstChild = null;
    far.sibling = near.firstChild;
    near.firstChild = far;
    return far;
  }
}
