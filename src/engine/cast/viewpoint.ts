import { toRadians } from '../math/angles';
import { CELL } from '../math/units';
import type { Span } from '../world/column';
import { Face } from '../world/cross';
import type { Passage } from '../world/passage';
import type { Camera } from './camera';
import { compassBeyond } from './compass';

/** Each reflection adds fog, and after this many there is nothing else. */
export const MOST_MIRRORS = 16;

/**
 * The eye, as it appears from beyond some portals and mirrors. A ray that crosses one does not bend:
 * it carries on in a straight line from a moved, turned or reflected copy of the eye.
 */
export interface Viewpoint {
  /** In cells. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly cellX: number;
  readonly cellY: number;
  /** The heading and the direction to its right, each of length 1. */
  readonly forwardX: number;
  readonly forwardY: number;
  readonly rightX: number;
  readonly rightY: number;
  /** Quarter turns by portals. Pictures, shading and the sky take them off, to hide the seam. */
  readonly twist: number;
  /** With the twist, these give a point's place on the compass; see `compassPlace`. */
  readonly shiftX: number;
  readonly shiftY: number;
  readonly mirrors: number;
  /** For the eye's image in raised water: the height of that water. Its rays start there, and see nothing lower. */
  readonly waterLevel: number | null;
  /** Rays that cross the same way share a viewpoint, so that their slices can be joined. */
  readonly beyond: { readonly passage: Passage; readonly viewpoint: Viewpoint }[];
}

export function viewpointOf(camera: Camera): Viewpoint {
  const { x, y, eye, cellX, cellY, heading, twist, shiftX, shiftY } = camera;
  const sine = Math.sin(toRadians(heading));
  const cosine = Math.cos(toRadians(heading));
  return {
    x,
    y,
    z: eye,
    cellX,
    cellY,
    forwardX: sine,
    forwardY: -cosine,
    rightX: cosine,
    rightY: sine,
    twist,
    shiftX,
    shiftY,
    mirrors: 0,
    waterLevel: null,
    beyond: [],
  };
}

/** Whether a ray from a viewpoint sees on through a face. If not, the face shows as a wall. */
export function seesThrough({ mirrors }: Viewpoint, face: Face): boolean {
  return face.span !== null && !(face.mirror && mirrors === MOST_MIRRORS);
}

/** A mirror that stands inside a cell, as a face that leads back into that cell. */
export function faceOfMirror(x: number, y: number, span: Span, passage: Passage): Face {
  return Object.assign(new Face(), { x: x | 0, y: y | 0, span, passage, mirror: true });
}

/** The viewpoint for rays that have left a cell through one of its faces. */
export function viewpointBeyond(
  near: Viewpoint,
  cellX: number,
  cellY: number,
  face: Face,
): Viewpoint {
  if (!face.portal && !face.mirror) return near;
  const passage = face.passage.onMap(cellX, cellY, face.x, face.y);
  for (const known of near.beyond) if (known.passage.equals(passage)) return known.viewpoint;

  const { twist, shiftX, shiftY } = face.mirror ? near : compassBeyond(near, passage);
  const viewpoint: Viewpoint = {
    x: passage.x(near.x, near.y),
    y: passage.y(near.x, near.y),
    z: near.z + passage.rise / CELL,
    cellX: passage.x(near.cellX, near.cellY) | 0,
    cellY: passage.y(near.cellX, near.cellY) | 0,
    forwardX: passage.directionX(near.forwardX, near.forwardY),
    forwardY: passage.directionY(near.forwardX, near.forwardY),
    rightX: passage.directionX(near.rightX, near.rightY),
    rightY: passage.directionY(near.rightX, near.rightY),
    twist,
    shiftX,
    shiftY,
    mirrors: near.mirrors + (face.mirror ? 1 : 0),
    waterLevel: null,
    beyond: [],
  };
  near.beyond.push({ passage, viewpoint });
  return viewpoint;
}
