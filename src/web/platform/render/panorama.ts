import { BufferImageSource } from 'pixi.js';
import { packSquare } from '../../../engine/light/tiling';

/** The last sky's squares, as most rooms have the sky of the one before. */
let kept: { address: string; squares: Uint32Array } | undefined;

/** A sky's picture as squares, which the shader blends as it does the light's. It wraps round sideways. */
export function panoramaOf(image: HTMLImageElement): BufferImageSource {
  if (kept?.address !== image.src) kept = { address: image.src, squares: squaresOf(image) };
  return new BufferImageSource({
    resource: kept.squares,
    width: image.width,
    height: image.height,
    format: 'rgba32uint',
    scaleMode: 'nearest',
    addressModeU: 'repeat',
    alphaMode: 'premultiplied-alpha',
  });
}

function squaresOf(image: HTMLImageElement): Uint32Array {
  const { width, height } = image;
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  pen.drawImage(image, 0, 0);
  const bytes = pen.getImageData(0, 0, width, height).data;

  const squares = new Uint32Array(bytes.length);
  for (let y = 0, i = 0; y < height; y++) {
    const down = y + 1 < height ? 4 * width : 0;
    for (let x = 0; x < width; x++, i++) {
      const right = x + 1 < width ? 4 : 4 - 4 * width;
      for (let part = 0; part < 3; part++, i++) squares[i] = packSquare(bytes, i, right, down);
    }
  }
  return squares;
}
