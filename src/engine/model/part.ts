/** In cells. */
export type Point = readonly [x: number, y: number];

/**
 * One convex piece of a shape or of furniture, before it is cut to cells. The compiler makes a solid
 * of it, a prism to draw, or both. Lengths are in cells.
 */
export interface Part {
  /** Clockwise, with north up. */
  readonly outline: readonly Point[];
  /** Either may be infinite, to run to the floor or the ceiling. */
  readonly bottom: number;
  readonly top: number;
  /** For a bottom or a top that is drawn sloping: its heights at the first three corners. */
  readonly bottoms?: readonly number[];
  readonly tops?: readonly number[];
  /** Without this it stops everything. One that stops only `light` still casts a shadow. */
  readonly stops?: 'nothing' | 'bodies' | 'bodies and hands' | 'light';
  /** It is not drawn. */
  readonly isUnseen?: boolean;
  /** As a map would name it. Without this, that of its shape. */
  readonly material?: string | number;
  /** Multiplies the material, as 0xRRGGBB. */
  readonly tint?: number;
  /** These four are as in `Prism`. */
  readonly hiddenSides?: readonly number[];
  readonly centre?: Point;
  readonly isWall?: boolean;
  readonly picture?: {
    readonly left: Point;
    readonly right: Point;
    readonly top: number;
    readonly bottom: number;
  };
  /** It is a leaf of the door in one of its wall's openings, and its edge draws back between two points. */
  readonly leaf?: { readonly opening: number; readonly from: Point; readonly to: Point };
}
