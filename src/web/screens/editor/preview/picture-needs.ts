import { picturesOf } from '../../../../engine/cast/world-pictures';
import type { World } from '../../../../engine/world/world';

/** Each picture that drawing a world takes, with the address of those that are the map's own. */
export type PictureNeeds = ReadonlyMap<string, string | undefined>;

export function pictureNeeds(world: World): PictureNeeds {
  const { sky, textures } = world.scenery;
  const needs = new Map<string, string | undefined>([[`sky ${sky}`, undefined]]);
  for (const [use, pictures] of Object.entries(picturesOf(world))) {
    for (const { picture } of pictures) needs.set(`${use} ${picture}`, textures.get(picture));
  }
  return needs;
}

export function covers(loaded: PictureNeeds, needs: PictureNeeds): boolean {
  return [...needs].every(([name, address]) => loaded.has(name) && loaded.get(name) === address);
}
