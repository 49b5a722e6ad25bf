import sharp from 'sharp';
import { expect, test } from 'vitest';
import { turnOf } from '../../../src/web/platform/orientation';

const raw = { width: 3, height: 2, channels: 1 } as const;
const greys = (bytes: Uint8Array, autoOrient: boolean) =>
  sharp(bytes, { autoOrient }).extractChannel(0).raw().toBuffer({ resolveWithObject: true });

test.each(['png', 'webp'] as const)('a %s is turned as libvips turns it', async (format) => {
  for (let orientation = 1; orientation <= 8; orientation++) {
    const file = await sharp(Uint8Array.of(0, 50, 100, 150, 200, 250), { raw })
      .withMetadata({ orientation })
      .toFormat(format, format === 'webp' ? { lossless: true } : {})
      .toBuffer();
    const turn = turnOf(file);
    expect(turn === null).toBe(orientation === 1);
    if (!turn) continue;
    const [upright, stored] = await Promise.all([greys(file, true), greys(turn.unturned, true)]);
    const { width, height } = upright.info;
    const [a, b, c, d] = turn.axes;
    const moved = [...stored.data].map((_, i) => {
      const [x, y] = [(i % 3) - 1, Math.floor(i / 3) - 0.5];
      return upright.data[
        (b * x + d * y + (height - 1) / 2) * width + a * x + c * y + (width - 1) / 2
      ];
    });
    expect(moved, `orientation ${orientation}`).toEqual([...stored.data]);
  }
});
