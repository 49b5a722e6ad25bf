import type { Camera } from '../../../engine/cast/camera';
import { reducedMotion, settings } from '../../platform/settings/settings';
import { toRadians } from '../../../engine/math/angles';
import { clamp } from '../../../engine/math/units';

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

/** In cells. The dip is less than the eye's clearance, so it never takes the eye into a floor. */
const DIP = 0.022;
const STRIDE = 1.15;
/** A longer move in one frame is a portal or a seek. */
const LONGEST_MOVE = 0.6;

/** Lowers the eye a little with each stride. The game's state knows nothing of it. */
export class HeadBob {
  private x = 0;
  private y = 0;
  private walked = 0;

  dipAt({ x, y }: Camera, isOnGround: boolean): number {
    const moved = Math.hypot(x - this.x, y - this.y);
    this.x = x;
    this.y = y;
    if (!settings.peek().headBob || reducedMotion.peek()) return 0;
    if (isOnGround && moved < LONGEST_MOVE) this.walked += moved;
    return (DIP * (1 - Math.cos((2 * Math.PI * this.walked) / STRIDE))) / 2;
  }
}
