import { WHITE } from '../../world/material';
import type { Look } from '../../world/look';

/** An upright, untinted picture that the room's light falls on, unless `rest` says otherwise. */
export function look(
  picture: string,
  color: number,
  size: number,
  height: number,
  rest?: Partial<Look>,
): Look {
  return { picture, color, size, height, tint: WHITE, pose: 'upright', glows: false, ...rest };
}

/** Makes a look shine, with a bloom of some colour and width round one point of it. */
export function shining(plain: Look, tint: number, size: number, height = plain.height): Look {
  const halo = look('halo', tint, size, height, {
    tint,
    glows: true,
    fromCeiling: plain.fromCeiling,
  });
  // A spread that adds a field gives each look a hidden class of its own, which is slow to read.
  return Object.assign({}, plain, { glows: true, halo });
}
