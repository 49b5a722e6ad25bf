/** What a game in someone else's page tells that page. */
import { areasAround } from '../../../engine/model/areas';
import { isFramed } from '../../platform/input/frame';
import type { LiveGame } from '../loop/game';

export function tellParent(type: 'room' | 'area' | 'use' | 'finished', name: string): void {
  // The page that holds the frame may be on any site, and these names are no secret from it.
  if (isFramed()) parent.postMessage({ source: 'roomcast', type, name }, '*');
}

/** Tells of each area that the player enters and each thing that they use. Returns a function that stops it. */
export function reportPlay(game: LiveGame): () => void {
  if (!isFramed()) return () => undefined;
  const { world, state } = game.recorder;
  let around: string[] = [];
  game.onTick = (used): void => {
    if (used) tellParent('use', used.name ?? used.id);
    const before = around;
    around = [...new Set(areasAround(world, state).map(({ name }) => name))];
    for (const name of around) if (!before.includes(name)) tellParent('area', name);
  };
  return (): void => void (game.onTick = null);
}
