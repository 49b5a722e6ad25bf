import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadMap } from '../../../src/engine/map/load';
import { squeezedForms, unsqueeze } from '../../../src/engine/share/squeeze';

test('every squeezed form is the same map, whatever numbers its cells are', () => {
  const legend = { '-1': { floor: -0.25 }, '-12': { wall: 'moss' } };
  const cell = fc.constantFrom(0, 1, 9, 10, 35, 36, 1000, -1, -12);
  const row = fc.array(cell, { minLength: 2, maxLength: 2 });
  fc.assert(
    fc.property(row, row, fc.boolean(), (lower, upper, hasStoreys) => {
      const [grid, above] = [lower, upper].map((cells) => [[0, 0], cells]);
      const cells = hasStoreys ? { storeys: [{ grid }, { grid: above }] } : { grid };
      const map = JSON.stringify({ legend, ...cells });
      const { doc, problems } = loadMap(map);
      expect(problems).toEqual([]);
      const copies = squeezedForms(map).map((form) => loadMap(unsqueeze(form)).doc);
      expect(copies).toEqual([doc, doc]);
    }),
    { seed: 7, numRuns: 200 },
  );
});
