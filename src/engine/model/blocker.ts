import { overlaps, type Solid } from '../world/solid';
import type { World } from '../world/world';
import type { Player } from './state';

/**
 * A fixed solid that has stopped the body. A body that presses on mostly meets the same one again,
 * and trying that one is far quicker than trying all that are near. It never changes an answer.
 */
export class Blocker {
  private solid: Solid | null = null;
  /** In units: the centre of the solid's cell. */
  private x = 0;
  private y = 0;
  /** While these stay the same, the solid stops the body wherever the two overlap. */
  private world: World | null = null;
  private cellX = 0;
  private cellY = 0;
  private z = 0;
  private crouched = false;
  private climb = 0;

  remember(world: World, player: Player, climb: number, solid: Solid, x: number, y: number): void {
    this.solid = solid;
    this.x = x;
    this.y = y;
    this.world = world;
    this.cellX = player.cellX;
    this.cellY = player.cellY;
    this.z = player.z;
    this.crouched = player.crouched;
    this.climb = climb;
  }

  /** Whether it would stop a move by (dx, dy). If not, something else still may. */
  stops(world: World, player: Player, dx: number, dy: number, climb: number): boolean {
    return (
      this.world === world &&
      this.cellX === player.cellX &&
      this.cellY === player.cellY &&
      this.z === player.z &&
      this.crouched === player.crouched &&
      this.climb === climb &&
      overlaps(this.solid!, player.x + dx - this.x, player.y + dy - this.y, world.bodyHalfWidth)
    );
  }
}
