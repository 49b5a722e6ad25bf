import type { GameEvent } from '../../engine/model/events';
import type { World } from '../../engine/world/world';
import { playNow, soundNamed } from './sound-bank';

const FEET = [1, 2] as const;

/** The sounds of the player's own body. */
export class EventSounds {
  private steps = 0;

  constructor(world: World) {
    for (const name of ['bump', 'jump', 'land']) soundNamed(name);
    for (const { spans } of world.columns) {
      for (const { floorMaterial } of spans) {
        for (const foot of FEET) soundNamed(`step-${floorMaterial.footstep}-${foot}`);
      }
    }
  }

  play(event: GameEvent): void {
    if (event.type === 'step' || event.type === 'land') {
      const foot = FEET[this.steps++ % FEET.length];
      // No two steps are quite alike.
      playNow(`step-${event.footstep}-${foot}`, 0.7, 0.94 + Math.random() * 0.12);
    }
    if (event.type === 'bump' || event.type === 'jump' || event.type === 'land')
      playNow(event.type);
  }
}
