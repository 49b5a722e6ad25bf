import { describe, expect, it } from 'vitest';
import { SKIES } from '../../src/engine/world/built-in-materials';
import { columnsOf, readPicture, seamSharpness } from './helpers';

describe.each(SKIES)('the %s sky', (name) => {
  const picture = readPicture(`skies/${name}.png`);

  it('is a small, opaque 1024 by 256 panorama', () => {
    expect(picture).toMatchObject({ width: 1024, height: 256, hasAlpha: false });
    expect(picture.bytes).toBeLessThanOrEqual(150_000);
  });

  it('joins left to right', () => {
    expect(seamSharpness(columnsOf(picture))).toBeLessThan(1);
  });
});
