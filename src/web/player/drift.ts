import { toRadians } from '../../engine/math/angles';
import { clamp } from '../../engine/math/units';
import type { Camera } from '../../engine/cast/camera';

/** In degrees and cells, and the seconds in which each comes round. */
const SWAY = { by: 7, seconds: 44 };
const DOLLY = { by: 0.3, seconds: 31 };
/** The eye keeps this near its cell's centre, unless it began further out. */
const LEEWAY = 0.3;

/** Lets a camera wander slowly from where it stands. It never leaves its cell, so it meets nothing. */
export function drift(camera: Camera, seconds: number): void {
  const phase = (period: number): number => (2 * Math.PI * seconds) / period;
  const { span, heading } = camera;
  camera.heading += SWAY.by * Math.sin(phase(SWAY.seconds));
  if (span.solids.length > 0) return;
  const ahead = (DOLLY.by * (1 - Math.cos(phase(DOLLY.seconds)))) / 2;
  camera.x = within(camera.cellX, camera.x, ahead * Math.sin(toRadians(heading)));
  camera.y = within(camera.cellY, camera.y, -ahead * Math.cos(toRadians(heading)));
}

function within(centre: number, from: number, move: number): number {
  const leeway = Math.max(LEEWAY, Math.abs(from - centre));
  return clamp(from + move, centre - leeway, centre + leeway);
}
