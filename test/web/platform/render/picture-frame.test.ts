import { expect, test } from 'vitest';
import { copyIntoLayer } from '../../../../src/web/platform/render/picture-frame';

test("each texel of a picture's smaller copy is the mean of four, in every byte", () => {
  const frame = Uint8ClampedArray.from([
    255, 0, 1, 255, 255, 10, 2, 255, 255, 20, 2, 0, 255, 31, 2, 0,
  ]);
  const layer = new Uint8Array(2 * frame.length);
  copyIntoLayer(frame, 2, layer);
  expect([...layer.subarray(8, 16), ...layer.subarray(24)]).toEqual([...frame]);
  for (const row of [0, 16])
    expect([...layer.subarray(row + 4, row + 8)]).toEqual([255, 15, 2, 128]);
});
