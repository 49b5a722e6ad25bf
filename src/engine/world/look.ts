/** A flat picture in the world. Lengths are in cells. */
export interface Look {
  /** A picture in `assets/sprites/`, or one of the map's own `textures`. */
  readonly picture: string;
  /** Multiplies the picture, as 0xRRGGBB. */
  readonly tint: number;
  /** Stands for it where there is no picture. */
  readonly color: number;
  /** `upright` always faces the eye; `wall` lies on the thing's side; `floor` lies flat. */
  readonly pose: 'upright' | 'wall' | 'floor';
  /** The picture's longer side. */
  readonly size: number;
  /** The height of its centre above the floor. */
  readonly height: number;
  /** `height` is measured down from the ceiling instead. */
  readonly fromCeiling?: boolean;
  /** It gives its own light, so the room's does not dim it. */
  readonly glows: boolean;
  /** Its picture is not taken for a row of frames unless the texture says so. */
  readonly isStill?: boolean;
  /** A bloom that is added over it. It is upright, and at most one cell wide. */
  readonly halo?: Look;
}

/** In cells: how far a flame on a wall stands out from it. */
export const WALL_STANDOFF = 0.2;

/** A picture whose name is this and a character's number is no file: it is a dial that shows that character. */
export const DIAL_FACE = 'dial:';

/** A copy with every field, in one order. The view is slower when its looks differ in shape. */
export function uniformLook(look: Look): Look {
  const {
    picture,
    tint,
    color,
    pose,
    size,
    height,
    fromCeiling = false,
    glows,
    isStill = false,
  } = look;
  const halo = look.halo && uniformLook(look.halo);
  return { picture, tint, color, pose, size, height, fromCeiling, glows, isStill, halo };
}
