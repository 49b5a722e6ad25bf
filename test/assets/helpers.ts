import { readFileSync } from 'node:fs';
import { convertIndexedToRgb, decode } from 'fast-png';

export const readAsset = (path: string): Buffer =>
  readFileSync(new URL(`../../assets/${path}`, import.meta.url));

export type Color = readonly number[];

export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly bytes: number;
  readonly hasAlpha: boolean;
  readonly rows: readonly (readonly Color[])[];
  /** Rows of opacities, from 0 to 255. */
  readonly alphas: readonly (readonly number[])[];
}

export function readPicture(path: string): Picture {
  const file = readAsset(path);
  const png = decode(file);
  const { width, height } = png;
  const data = png.palette ? convertIndexedToRgb(png) : png.data;
  const channels = data.length / (width * height);
  // Pixels of one colour share an array. Millions of them would slow every later test's garbage collection.
  const colors = new Map<number, Color>();
  const colorAt = (start: number): Color => {
    const key = (data[start] << 16) | (data[start + 1] << 8) | data[start + 2];
    let color = colors.get(key);
    if (!color) colors.set(key, (color = [data[start], data[start + 1], data[start + 2]]));
    return color;
  };
  const blankRow = new Array<number>(width).fill(0);
  const rows = Array.from({ length: height }, (_, y) =>
    blankRow.map((_, x) => colorAt((y * width + x) * channels)),
  );
  const hasAlpha = channels === 4;
  const alphas = rows.map((row, y) =>
    row.map((_, x) => (hasAlpha ? data[(y * width + x) * 4 + 3] : 255)),
  );
  return { width, height, bytes: file.length, hasAlpha, rows, alphas };
}

export const columnsOf = ({ rows }: Picture): Color[][] =>
  rows[0].map((_, x) => rows.map((row) => row[x]));

export const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export const averageColor = (colors: readonly Color[]): Color =>
  [0, 1, 2].map((channel) => mean(colors.map((color) => color[channel])));

export const distance = (a: Color, b: Color): number =>
  Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

/** How sharply the last line differs from the first, over the sharpest step between any others. */
export function seamSharpness(lines: readonly (readonly Color[])[]): number {
  const [seam, ...inside] = lines.map((line, index) => {
    const previous = lines[(index + lines.length - 1) % lines.length];
    return mean(line.map((color, along) => distance(color, previous[along])));
  });
  return seam / Math.max(...inside);
}
