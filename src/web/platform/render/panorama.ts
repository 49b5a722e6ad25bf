import { BufferImageSource } from 'pixi.js';
import { packSquare } from '../../../engine/light/tiling';

/** A sky's picture as squares, which the shader blends as it does the light's. It wraps round sideways. */
export function panoramaOf(image: HTMLImageElement): BufferImageSource {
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
  return new BufferImageSource({
    resource: squares,
    width,
    height,
    format: 'rgba32uint',
    scaleMode: 'nearest',
    addressModeU: 'repeat',
    alphaMode: 'premultiplied-alpha',
  });
}
