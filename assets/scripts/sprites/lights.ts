// White shapes for the game to tint.
import { bell, clamp, length, smooth } from '../numbers';
import { paintPicture } from '../paint/picture';
import { FRAME, type Sprite } from './sheet';

const RADIUS = FRAME / 2;
const fromMiddle = (pixel: number): number => (pixel + 0.5) / RADIUS - 1;

export const dot: Sprite = () => [
  paintPicture(FRAME, FRAME, (column, row) => {
    const [x, y] = [fromMiddle(column), fromMiddle(row)];
    const z = Math.sqrt(Math.max(0, 1 - x * x - y * y));
    const lit = smooth(-0.5, 1.1, 0.75 * z - 0.4 * x - 0.53 * y);
    const grey = 150 + 92 * lit + 22 * bell(length(x + 0.3, y + 0.38), 0.22);
    return [grey, grey, grey, 255 * clamp((1 - length(x, y)) * RADIUS + 0.5)];
  }),
];

export const halo: Sprite = () => [
  paintPicture(FRAME, FRAME, (column, row) => {
    const radius = length(fromMiddle(column), fromMiddle(row));
    const glow = 0.55 * bell(radius, 0.2) + 0.45 * bell(radius, 0.55);
    return [255, 255, 255, 255 * glow * smooth(0.98, 0.6, radius)];
  }),
];
