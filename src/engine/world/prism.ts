import { CELL } from '../math/units';
import type { Material } from './material';
import type { Corner, Outline, Slide } from './outline';

/** A flat top or bottom: its height over the cell's centre, and its rise for each unit east and south. */
export type Slope = readonly [height: number, east: number, south: number];

/**
 * A piece of a shape or of furniture, as it is drawn. It may be finer than the solids that stand for
 * it. Lengths are in units, and heights are from the floor of its span.
 */
export interface Prism {
  /** It may reach out of its cell. Only the part in its own span is drawn. */
  readonly outline: Outline;
  readonly bottom: Slope;
  readonly top: Slope;
  readonly material: Material;
  /** The sides that lie against other prisms, each named by the corner that it starts at. */
  readonly hiddenSides: readonly number[];
  /** If its sides are part of a curve: the centre of that, about which light and pictures are laid. */
  readonly centre: Corner | null;
  /** Null lays the material as on a wall, with one picture to a cell. */
  readonly picture: PictureFit | null;
  readonly slide: Slide | null;
  /** It is there only while a slot holds this value. */
  readonly when?: { readonly slot: number; readonly value: number };
  /** It is part of a wall, so a style may put trim on it. */
  readonly isWall: boolean;
}

/** One picture stretched over a prism's sides: from its left edge to its right, and from top to bottom. */
export interface PictureFit {
  readonly left: Corner;
  readonly right: Corner;
  readonly top: number;
  readonly bottom: number;
}

/** In cells: a slope's height at a point that is measured from the cell's centre. */
export function heightAt([height, east, south]: Slope, x: number, y: number): number {
  return height / CELL + east * x + south * y;
}
