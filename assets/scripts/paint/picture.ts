import type { Color } from './color';

/** Rows from the top, four bytes a pixel: red, green, blue and alpha. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8ClampedArray;
}

/** Makes a picture by asking for each pixel. A pixel with no fourth value is opaque. */
export function paintPicture(
  width: number,
  height: number,
  colorAt: (column: number, row: number) => Color | readonly [...Color, alpha: number],
): Picture {
  const pixels = new Uint8ClampedArray(width * height * 4).fill(255);
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      pixels.set(colorAt(column, row), (row * width + column) * 4);
    }
  }
  return { width, height, pixels };
}

/** Half the size each way, with each pixel the mean of four. */
export function halved({ width, height, pixels }: Picture): Picture {
  return paintPicture(width / 2, height / 2, (column, row) => {
    const first = 8 * (row * width + column);
    const mean = (at: number): number =>
      (pixels[at] + pixels[at + 4] + pixels[at + 4 * width] + pixels[at + 4 * width + 4]) / 4;
    return [mean(first), mean(first + 1), mean(first + 2), mean(first + 3)];
  });
}
