/** What the painters paint with and onto. The page backs these with PixiJS, and a still picture with plain arrays. */
import type { LightMap } from '../light/light-map';
import type { Look } from '../world/look';
import type { Footprint } from './footprint';

export const QUALITIES = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];

/** Takes convex polygons, as the numbers of their corners. */
export interface Mesh {
  readonly vertices: Float32Array;
  /** Makes room for a polygon, and returns where in `vertices` to write its first corner. */
  addPolygon(corners: number): number;
}

/** Where one picture's frames lie among a room's numbered layers. */
export interface Layers {
  /** `aspect` is the width of a frame over its height. `own` is given if it is the map's own picture. */
  readonly source: { readonly aspect: number; readonly own?: unknown };
  readonly first: number;
  readonly frames: number;
  /** By frame. Only sprites have any. */
  readonly footprints: Footprint[];
}

export interface LayeredPictures {
  /** The texels along a side of a layer. */
  readonly size: number;
  layersOf(name: string): Layers;
  layersFor(look: Look): Layers;
}

/** The classic look has no pictures, and neither it nor the low tier has lamps. */
export interface Palette {
  readonly surfaces: LayeredPictures | null;
  readonly overlays: LayeredPictures | null;
  readonly light: { readonly map: LightMap } | null;
}
