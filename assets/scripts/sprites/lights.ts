// White shapes for the game to tint.
import { bell, clamp, length, smooth } from '../numbers';
import { paintPicture } from '../paint/picture';
import { FRAME, still, type Sprite } from './sheet';

/** `paint` takes a point from -1 to 1 each way, and the radius in pixels. It gives grey and cover. */
const disc = (paint: (x: number, y: number, radius: number) => [number, number]): Sprite =>
  still(() => (scale) => {
    const radius = (FRAME * scale) / 2;
    return paintPicture(2 * radius, 2 * radius, (column, row) => {
      const [grey, cover] = paint((column + 0.5) / radius - 1, (row + 0.5) / radius - 1, radius);
      return [grey, grey, grey, 255 * cover];
    });
  });

export const dot = disc((x, y, radius) => {
  const z = Math.sqrt(Math.max(0, 1 - x * x - y * y));
  const lit = smooth(-0.5, 1.1, 0.75 * z - 0.4 * x - 0.53 * y);
  const grey = 150 + 92 * lit + 22 * bell(length(x + 0.3, y + 0.38), 0.22);
  return [grey, clamp((1 - length(x, y)) * radius + 0.5)];
});

export const halo = disc((x, y) => {
  const away = length(x, y);
  return [255, (0.55 * bell(away, 0.2) + 0.45 * bell(away, 0.55)) * smooth(0.98, 0.6, away)];
});
