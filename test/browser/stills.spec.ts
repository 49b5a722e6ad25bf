import { expect, test } from '@playwright/test';
import { compareStills } from './support/stills';

const USUAL = { mean: 1, worst: 35 };
const LIMITS: Record<string, typeof USUAL> = {
  // Node draws a dial's symbol in dots, where the page uses a font.
  'dial.json': { mean: 6, worst: 130 },
  // A small part of this view is known to differ.
  'reflector.json': { mean: 1.5, worst: 100 },
};

test("Node's picture of every example is close to the GPU's on the medium tier", async () => {
  test.setTimeout(400_000);
  const results = await compareStills();
  expect(results.length).toBeGreaterThan(40);
  const tooFar = results.filter(({ name, mean, worst }) => {
    const limit = LIMITS[name] ?? USUAL;
    return !(mean <= limit.mean && worst <= limit.worst);
  });
  expect(tooFar).toEqual([]);
});
