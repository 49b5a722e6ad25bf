import type { Camera } from '../../engine/cast/camera';
import { reducedMotion, settings } from '../platform/settings/settings';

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
