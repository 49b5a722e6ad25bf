import type { Material } from './material';
import type { Style } from './style';

/** A part of a map that has settings of its own. Every span is in one: the whole map's, if no other. */
export interface Area {
  readonly name: string | null;
  /** The words that players see on entering it, and on the automap. */
  readonly label: string | null;
  /** A built-in score, or one of the map's `sounds`. */
  readonly music: string | null;
  /**
   * How walls look from inside it, by `Layer.wallNumber`. One that is not listed looks as it does
   * anywhere. So a wall between two areas can show each its own material.
   */
  readonly walls: readonly (Material | undefined)[];
  readonly style: Style | null;
}

/** Where an area lies, in cells, with its edges included. `name` is its label if it has no name. */
export interface AreaBounds {
  readonly name: string;
  readonly west: number;
  readonly east: number;
  readonly north: number;
  readonly south: number;
  readonly storey: number;
}

export function isInArea(area: AreaBounds, x: number, y: number, storey: number): boolean {
  const { west, east, north, south } = area;
  return storey === area.storey && x >= west && x <= east && y >= north && y <= south;
}
