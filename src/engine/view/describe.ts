import type { State } from '../model/state';
import type { World } from '../world/world';
import { horizonOf, type Camera } from './camera';
import { Caster } from './caster';
import { Polygon } from './polygon';
import type { Slice } from './slice';
import { SpriteFinder, type Sprite } from './sprites';

export interface SliceDescription {
  /** `wall`, `floor`, `ceiling`, `sky`, or the word for a see-through panel. */
  surface: string;
  top: number;
  bottom: number;
  depth?: number;
  cell?: [x: number, y: number];
}

export interface SpriteDescription {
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

/** What the game's own caster sees, as plain data. */
export function describeView(world: World, state: State, camera: Camera): ViewDescription {
  const caster = new Caster();
  caster.castEveryColumn(world, state, camera);
  const columns: SliceDescription[][] = Array.from({ length: camera.lens.columns }, () => []);
  const horizon = horizonOf(camera);
  for (const slice of caster.slices.toArray()) {
    columns[slice.firstColumn].push(...describeSlice(slice, horizon));
  }

  caster.castJoined(world, state, camera);
  const finder = new SpriteFinder();
  finder.find(state, camera, caster.slices);
  return { columns: columns.map(tidyColumn), sprites: describeSprites(finder, camera) };
}

function describeSlice(slice: Slice, horizon: number): SliceDescription[] {
  const { surface, top, bottom, depth, cellX, cellY, span } = slice;
  switch (surface) {
    case 'visit':
      return [];
    case 'wall':
      return [{ surface, top, bottom, depth, cell: [cellX, cellY] }];
    case 'pane':
      return [
        { surface: span.panel?.seeThrough ?? surface, top, bottom, depth, cell: [cellX, cellY] },
      ];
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

function describeSprites(finder: SpriteFinder, camera: Camera): SpriteDescription[] {
  const polygon = new Polygon();
  polygon.begin(camera);
  const seen = new Map<string, SpriteDescription>();
  for (const sprite of finder.sprites.toArray()) {
    if (sprite.isHalo || sprite.depth <= 0 || !sprite.shape(polygon)) continue;
    const { x, y, size, depth } = sprite;
    seen.set(sighting(sprite), { kind: sprite.thing?.kind ?? 'player', x, y, size, depth });
  }
  return [...seen.values()].sort((a, b) => a.depth - b.depth || a.x - b.x);
}

/** The same for all the parts of one thing that are seen in one place. */
function sighting({ thing, x, y, depth }: Sprite): string {
  return [thing?.index ?? -1, x, y, depth].map((value) => Math.round(value * 1e4 + 0.31)).join();
}
