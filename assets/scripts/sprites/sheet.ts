import { cyclic } from '../numbers';
import { paintPicture, type Picture } from '../paint/picture';

/** Pixels along each side of a frame. */
export const FRAME = 128;

/** Draws the frames of one loop. Most sprites have a single frame. */
export type Sprite = () => Picture[];

/** A loop of `count` frames, each drawn at a phase from 0 up to 1. */
export const animation =
  (count: number, draw: (phase: number) => Picture): Sprite =>
  () =>
    Array.from({ length: count }, (_, frame) => draw(frame / count));

/** Lays frames side by side. */
export const sheet = (frames: readonly Picture[]): Picture =>
  paintPicture(FRAME * frames.length, FRAME, (column, row) => {
    const start = (row * FRAME + (column % FRAME)) * 4;
    const { pixels } = cyclic(frames, Math.floor(column / FRAME));
    return [pixels[start], pixels[start + 1], pixels[start + 2], pixels[start + 3]];
  });

export const still = (draw: () => Picture): Sprite => animation(1, draw);
