import type { World } from '../../../engine/world/world';

/** Each picture that drawing a world takes, with the address of those that are the map's own. */
export type PictureNeeds = ReadonlyMap<string, string | undefined>;

export function pictureNeeds({ scenery, things, columns }: World): PictureNeeds {
  const needs = new Map<string, string | undefined>([[`sky ${scenery.sky}`, undefined]]);
  const add = (use: string, { picture }: { readonly picture: string }): void =>
    void needs.set(`${use} ${picture}`, scenery.textures.get(picture));
  for (const material of scenery.materials) add('surface', material);
  for (const { looks, span } of things) {
    for (const look of looks) {
      add('overlay', look);
      if (look.halo) add('overlay', look.halo);
    }
    if (span.panel?.seeThrough) add('overlay', span.panel.material);
  }
  if (columns.some(({ layers }) => layers.some(({ mirror }) => mirror)))
    needs.set('player', undefined);
  return needs;
}

export function covers(loaded: PictureNeeds, needs: PictureNeeds): boolean {
  return [...needs].every(([name, address]) => loaded.has(name) && loaded.get(name) === address);
}
