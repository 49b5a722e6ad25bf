import type { State } from '../model/state';
import type { World } from '../world/world';
import { horizonOf, type Camera } from './camera';
import { castColumns } from './plain-caster';
import { Polygon } from './polygon';
import type { Slice } from './slice';
import { SpriteFinder, type Sprite } from './sprites';

interface SliceDescription {
  /** `wall`, `floor`, `ceiling`, `sky`, or the name of a solid that can be seen through. */
  surface: string;
  top: number;
  bottom: number;
  depth?: number;
  cell?: [x: number, y: number];
}

interface SpriteDescription {
  kind: string;
  x: number;
  y: number;
  size: number;
  depth: number;
}

export interface ViewDescription {
  /** Each column's slices, from the top down. */
  columns: SliceDescription[][];
  /** Nearest first. */
  sprites: SpriteDescription[];
}

/** What the plain caster sees, as data. */
export function describeView(world: World, state: State, camera: Camera): ViewDescription {
  const columns = castColumns(world, state, camera);
  const horizon = horizonOf(camera);
  const sprites = new SpriteFinder().find(state, camera, columns.flat());
  return {
    columns: columns.map((slices) => tidyColumn(slices.flatMap((s) => describeSlice(s, horizon)))),
    sprites: describeSprites(sprites, camera),
  };
}

function describeSlice(slice: Slice, horizon: number): SliceDescription[] {
  const { surface, top, bottom, depth, cellX, cellY, span, solid } = slice;
  switch (surface) {
    case 'cell':
      return [];
    case 'wall':
    case 'pane':
      return [{ surface: solid?.name ?? surface, top, bottom, depth, cell: [cellX, cellY] }];
    case 'fog':
      // Past the end of sight, the floor and the ceiling run on to the horizon.
      return [
        { surface: span.sky ? 'sky' : 'ceiling', top, bottom: Math.min(bottom, horizon) },
        { surface: 'floor', top: Math.max(top, horizon), bottom },
      ].filter((part) => part.top < part.bottom);
    default:
      return [{ surface, top, bottom }];
  }
}

/** Sorts a column's slices, and makes one of a floor or a ceiling that was cut in several. */
function tidyColumn(slices: SliceDescription[]): SliceDescription[] {
  const tidy: SliceDescription[] = [];
  let last: SliceDescription | undefined;
  for (const slice of slices.sort((a, b) => a.top - b.top)) {
    if (!slice.cell && last?.surface === slice.surface && last.bottom === slice.top) {
      last.bottom = slice.bottom;
    } else {
      tidy.push(slice);
      if (!slice.cell) last = slice;
    }
  }
  return tidy;
}

function describeSprites(sprites: Sprite[], camera: Camera): SpriteDescription[] {
  const polygon = new Polygon();
  polygon.begin(camera);
  const seen = new Map<string, SpriteDescription>();
  // Things at the same spot are listed in the world's order.
  const indexOf = ({ thing }: Sprite): number => thing?.index ?? -1;
  for (const sprite of sprites.sort((a, b) => indexOf(a) - indexOf(b))) {
    const { x, y, size, depth } = sprite.dot;
    if (sprite.isHalo || depth <= 0 || !sprite.shape(polygon)) continue;
    seen.set(sighting(sprite), { kind: sprite.thing?.kind ?? 'player', x, y, size, depth });
  }
  return [...seen.values()].sort((a, b) => a.depth - b.depth || a.x - b.x);
}

/** The same for all the parts of one thing that are seen in one place. */
function sighting({ thing, dot: { x, y, depth } }: Sprite): string {
  return [thing?.index ?? -1, x, y, depth].map((value) => Math.round(value * 1e4 + 0.31)).join();
}
