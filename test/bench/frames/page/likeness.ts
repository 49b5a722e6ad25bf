import type { Camera } from '../../../../src/engine/cast/camera';
import type { Contender } from './contender';

/** In pixels. Single pixels differ wherever rounding picks the next texel, so tiles are compared. */
const TILE = 8;
/** Out of 255, in any channel. */
const VISIBLE_DIFFERENCE = 4;

/** The mean red, green and blue of each tile. */
function tileColors({ gl, draw }: Contender, camera: Camera) {
  const { width, height } = gl.canvas;
  const pixels = new Uint8Array(width * height * 4);
  draw(camera);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const across = Math.ceil(width / TILE);
  const tiles = Array.from({ length: across * Math.ceil(height / TILE) }, () => [0, 0, 0]);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const tile = tiles[Math.floor(y / TILE) * across + Math.floor(x / TILE)];
      for (let i = 0; i < 3; i++) tile[i] += pixels[(y * width + x) * 4 + i] / (TILE * TILE);
    }
  }
  return tiles;
}

/**
 * The share of a frame's tiles that visibly differ, and their mean difference out of 255. A race
 * between different pictures would mean nothing.
 */
export function differenceBetween(first: Contender, second: Contender, camera: Camera) {
  const others = tileColors(second, camera);
  const gaps = tileColors(first, camera).map((color, tile) =>
    Math.max(...color.map((value, i) => Math.abs(value - others[tile][i]))),
  );
  return {
    unlikeShare: gaps.filter((gap) => gap >= VISIBLE_DIFFERENCE).length / gaps.length,
    mean: gaps.reduce((sum, gap) => sum + gap) / gaps.length,
  };
}
