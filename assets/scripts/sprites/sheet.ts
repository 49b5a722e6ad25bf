import { cyclic } from '../numbers';
import { paintPicture, type Picture } from '../paint/picture';

/** Pixels along each side of a small frame. Models are measured in them. */
export const FRAME = 128;

/** Draws a picture that is `scale` times the size of a small frame. */
export type Frame = (scale: number) => Picture;

/** The frames of one loop. Most sprites have a single frame. */
export type Sprite = () => Frame[];

/** A loop of `count` frames, each at a phase from 0 up to 1. */
export const animation =
  (count: number, pose: (phase: number) => Frame): Sprite =>
  () =>
    Array.from({ length: count }, (_, frame) => pose(frame / count));

/** Draws frames side by side. */
export function sheet(frames: readonly Frame[], scale: number): Picture {
  const size = FRAME * scale;
  const pictures = frames.map((draw) => draw(scale));
  return paintPicture(size * frames.length, size, (column, row) => {
    const start = (row * size + (column % size)) * 4;
    const { pixels } = cyclic(pictures, Math.floor(column / size));
    return [pixels[start], pixels[start + 1], pixels[start + 2], pixels[start + 3]];
  });
}

export const still = (pose: () => Frame): Sprite => animation(1, pose);
