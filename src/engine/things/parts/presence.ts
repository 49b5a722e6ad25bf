import type { State } from '../../model/state';
import type { Thing } from '../../world/thing';

/** Whether the player's centre is in the air that a thing stands in. */
export function holdsPlayer({ x, y, span }: Thing, { player }: State): boolean {
  return (
    player.cellX === x && player.cellY === y && player.z >= span.floor && player.z < span.ceiling
  );
}
