import { STEP_X, STEP_Y, type Side } from '../../../engine/math/sides';
import type { PlanCell, PlanPoint } from '../../../engine/automap/plan-shapes';
import type { Look } from '../../../engine/world/look';

// The shapes that both plans use. Each begins a path, in cells, for the caller to fill and stroke.

/** What is left of each leaf of an open door, so that its colour still shows. */
const JAMB = 0.18;

export function outlineLeaves(
  pen: CanvasRenderingContext2D,
  { east, south }: PlanCell,
  runsEastWest: boolean,
  gap: number,
  thickness: number,
): void {
  const leaf = Math.max(JAMB, (1 - gap) / 2);
  pen.beginPath();
  for (const start of [-0.5, 0.5 - leaf]) {
    if (runsEastWest) pen.rect(east + start, south - thickness / 2, leaf, thickness);
    else pen.rect(east - thickness / 2, south + start, thickness, leaf);
  }
}

export function outlinePolygon(pen: CanvasRenderingContext2D, corners: readonly PlanPoint[]): void {
  pen.beginPath();
  for (const { east, south } of corners) pen.lineTo(east, south);
  pen.closePath();
}

/** A bar on a wall, a square on the floor, a spark for what glows or hangs, and else a disc. */
export function outlineMarker(
  pen: CanvasRenderingContext2D,
  { east, south }: PlanPoint,
  look: Look,
  side: Side | null,
  radius: number,
): void {
  const x = east + (side === null ? 0 : STEP_X[side] * 0.3);
  const y = south + (side === null ? 0 : STEP_Y[side] * 0.3);
  pen.beginPath();
  if (look.pose === 'wall' && side !== null) {
    const halfWidth = STEP_X[side] ? radius / 3 : radius;
    const halfHeight = STEP_Y[side] ? radius / 3 : radius;
    pen.rect(x - halfWidth, y - halfHeight, 2 * halfWidth, 2 * halfHeight);
  } else if (look.pose === 'floor') {
    pen.rect(x - radius, y - radius, 2 * radius, 2 * radius);
  } else if (look.glows || look.fromCeiling) {
    const reach = radius * 1.4;
    pen.moveTo(x - reach, y);
    STEP_X.forEach((dx, i) => pen.quadraticCurveTo(x, y, x + dx * reach, y + STEP_Y[i] * reach));
  } else {
    pen.arc(x, y, radius, 0, 2 * Math.PI);
  }
}
