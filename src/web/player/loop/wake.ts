import { toCells } from '../../../engine/math/units';
import { playerSpan } from '../../../engine/model/body';
import type { State } from '../../../engine/model/state';
import type { World } from '../../../engine/world/world';
import { MOST_RIPPLES, RIPPLE_TICKS, type Ripple } from '../../platform/render/frame';

const TICKS_APART = RIPPLE_TICKS / MOST_RIPPLES;
/** A foot comes down where the body will be this many ticks later. */
const STRIDE_TICKS = 12;

/** The ripples that the player has made by wading. The game's state knows nothing of them. */
export class Wake {
  /** From the oldest to the newest. */
  ripples: readonly Ripple[] = [];
  private before: { x: number; y: number; wasInAir: boolean } | null = null;

  clear(): void {
    this.ripples = [];
    this.before = null;
  }

  /** `x` and `y` are the player's place on the compass. */
  afterTick(world: World, { player, tick }: State, [x, y]: readonly [number, number]): void {
    const { before } = this;
    this.before = { x, y, wasInAir: player.arc > 0 };
    if (!before || player.arc > 0) return;
    const takesStep = tick % TICKS_APART === 0 && (x !== before.x || y !== before.y);
    if (!takesStep && !before.wasInAir) return;
    const { floorMaterial, floor } = playerSpan(world, player);
    if (floorMaterial.footstep !== 'water' || player.z !== floor) return;
    const ripple = {
      x: x + (x - before.x) * STRIDE_TICKS,
      y: y + (y - before.y) * STRIDE_TICKS,
      z: toCells(floor),
      tick,
    };
    this.ripples = [...this.ripples, ripple].slice(-MOST_RIPPLES);
  }
}
