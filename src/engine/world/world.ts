import type { AreaBounds } from './area';
import type { Sky } from './built-in-materials';
import type { Column, Thing } from './column';
import type { Material } from './material';
import type { Prism } from './prism';
import type { Style } from './style';

/** What the author wrote, compiled. Play never changes it. */
export interface World {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** Row by row, each cell's index into `columns`. */
  readonly cells: Uint32Array;
  /** Column 0 is the solid that lies outside the grid. */
  readonly columns: readonly Column[];
  readonly things: readonly Thing[];
  /** The solids that move from cell to cell, in the order of their things. */
  readonly boxes: readonly Box[];
  /** What can be carried, by name. Keys and gems are not among them. */
  readonly items: ReadonlyMap<string, ItemType>;
  /** How many of each item or key the player holds at the start. */
  readonly inventory: ReadonlyMap<string, number>;
  /** The rectangles that have a name or a label. */
  readonly areas: readonly AreaBounds[];
  /** The names of the items and keys that something uses up. */
  readonly usedUp: ReadonlySet<string>;
  /** By kind: the things that must know when anything in any cell has moved. */
  readonly watchers: readonly (readonly Thing[])[];
  /** The length of `State.slots`. */
  readonly slotCount: number;
  /** In units: half the width of the player's body. */
  readonly bodyHalfWidth: number;
  /** Whether it holds any shape or furniture. */
  readonly hasShapes: boolean;
  /** Whether it holds any of those, or anything else that is drawn as prisms, such as a box. */
  readonly hasPrisms: boolean;
  readonly start: Pose;
  readonly scenery: Scenery;
}

/** A solid that fills a cell, and moves from one to another; see world/boxes. */
export interface Box {
  /** The index in `World.boxes`. */
  readonly index: number;
  readonly thing: Thing;
  /** In units. */
  readonly height: number;
  /** What is drawn of it, standing in the middle of a cell's floor. */
  readonly prisms: readonly Prism[];
}

/** The sprite of an item that has no picture. */
export const PLAIN_ITEM = 'item-parcel';

export interface ItemType {
  readonly label: string;
  /** A sprite, or one of the map's own `textures`. An item that lies nowhere has none. */
  readonly picture?: string;
}

/** In units and hundredths of a degree (see math/units). `z` is the height of the feet. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly heading: number;
}

/** The settings that change how a world looks, and never how it plays. */
export interface Scenery {
  /** Every material that the world uses. */
  readonly materials: readonly Material[];
  /** The map's own pictures, by name. */
  readonly textures: ReadonlyMap<string, OwnTexture>;
  /** The map's own sounds: each name's relative path or `data:` address. */
  readonly sounds: ReadonlyMap<string, string>;
  /** Every style that any area has. */
  readonly styles: readonly Style[];
  /** Null when no cell is open to the sky. */
  readonly sky: Sky | null;
  /** As 0xRRGGBB. */
  readonly fogColor: number;
  /** The depths, in cells, at which fog begins, and at which nothing else shows. */
  readonly fogStart: number;
  readonly fogDistance: number;
  /** The light that is everywhere indoors: its level, where 1 shows pictures as painted, and hue. */
  readonly ambient: number;
  readonly ambientColor: number;
  /** The colour of the light that the player carries, or null. */
  readonly torch: number | null;
  readonly showsWires: boolean;
}

/** One of a map's `textures`. Each text is a relative path or a `data:` address. */
export interface OwnTexture {
  readonly image: string;
  readonly frames?: number;
  readonly smooth?: boolean;
  readonly relief?: number | string;
  readonly gloss?: number | string;
  readonly glow?: number | string;
}

/** How far a player sees, in cells, unless the map sets a nearer fog. */
export const FARTHEST_SIGHT = 128;

export function columnAt(world: World, x: number, y: number): Column {
  const inside = x >= 0 && y >= 0 && x < world.width && y < world.height;
  return world.columns[inside ? world.cells[y * world.width + x] : 0];
}
