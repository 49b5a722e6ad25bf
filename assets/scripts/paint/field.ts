import { wrap } from '../numbers';

/** A square of numbers that repeats both ways, such as a material's heights. */
export interface Field {
  readonly size: number;
  readonly values: Float32Array;
}

export const read = ({ size, values }: Field, x: number, y: number): number =>
  values[wrap(y, size) * size + wrap(x, size)];

/** Averages along rows and swaps the axes, so two calls blur both ways. */
function blurAndTranspose(field: Field, radius: number): Field {
  const { size } = field;
  const values = new Float32Array(size * size);
  for (let y = 0; y < size; y++) {
    let sum = 0;
    for (let x = -radius; x <= radius; x++) sum += read(field, x, y);
    for (let x = 0; x < size; x++) {
      values[x * size + y] = sum / (2 * radius + 1);
      sum += read(field, x + radius + 1, y) - read(field, x - radius, y);
    }
  }
  return { size, values };
}

export function blur(field: Field, radius: number): Field {
  let blurred = field;
  for (let pass = 0; pass < 4; pass++) blurred = blurAndTranspose(blurred, radius);
  return blurred;
}
