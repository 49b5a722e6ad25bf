import { uniformLook, type Look } from '../world/look';
import { WHITE } from '../world/material';
import { PLAIN_ITEM, type World } from '../world/world';
import { lookOf } from '../map/dressing/lamp-look';

export const PLAYER_LOOK: Look = uniformLook({
  picture: 'player',
  tint: WHITE,
  color: 0xd8b48a,
  pose: 'upright',
  size: 0.66,
  height: 0.33,
  glows: false,
});

/** A picture's name, and the colour that stands in for it if it cannot be had. */
export interface Pictured {
  readonly picture: string;
  readonly color: number;
  readonly isStill?: boolean;
}

type PictureUse = 'surfaces' | 'panes' | 'sprites';

/** Every picture that a world can show, once for each use. The sky and the hints are not among them. */
export function picturesOf(world: World): Record<PictureUse, Pictured[]> {
  const { scenery, things, columns, items } = world;
  // An item that lies nowhere is seen only in the inventory.
  const icons = [...items.values()].map(({ picture = PLAIN_ITEM }) => ({
    picture,
    color: WHITE,
    isStill: true,
  }));
  const looks = [
    ...things.flatMap((thing) => thing.looks),
    ...scenery.styles.flatMap(({ lamps }) => lamps.flatMap((lamp) => lookOf(lamp) ?? [])),
  ];
  const solids = things.flatMap(({ span }) => span.solids);
  const hasMirror =
    solids.some(({ mirror }) => mirror) ||
    columns.some(({ layers }) => layers.some(({ mirror }) => mirror));
  return {
    surfaces: distinct(scenery.materials),
    panes: distinct(
      solids.flatMap(({ stops, material }) => (material && !stops.sight ? material : [])),
    ),
    sprites: distinct([
      ...icons,
      ...looks,
      ...looks.flatMap(({ halo }) => halo ?? []),
      ...(hasMirror ? [PLAYER_LOOK] : []),
    ]),
  };
}

function distinct(all: readonly Pictured[]): Pictured[] {
  return [...new Map(all.map((one) => [`${one.isStill ?? false} ${one.picture}`, one])).values()];
}
