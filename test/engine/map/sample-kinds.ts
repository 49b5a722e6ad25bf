import * as z from 'zod/mini';
import { SIDE_NAMES } from '../../../src/engine/math/sides';
import { toUnits } from '../../../src/engine/math/units';
import { defineKind } from '../../../src/engine/model/kind';

// Stand-ins for the registry, which show that the compiler needs to know no kind by name.

export { dot } from '../../../src/engine/things/dot';

export const gate = defineKind({
  name: 'gate',
  summary: 'A panel.',
  fields: z.strictObject({
    axis: z.optional(z.enum(['x', 'y'])),
    material: z._default(z.string(), 'iron'),
    open: z._default(z.boolean(), false),
  }),
  state: { timer: '', gap: '' },
  shape: ({ axis, material }) => ({ panel: { axis, material, gapSlot: 'gap' } }),
  begin: ({ state }, { slot, fields }) => void (state.slots[slot + 1] = toUnits(+fields.open)),
  onSignal: () => {},
});

export const hoist = defineKind({
  name: 'hoist',
  summary: 'A moving floor.',
  fields: z.strictObject({ raised: z._default(z.number(), 0), material: z.optional(z.string()) }),
  state: { height: '' },
  shape: ({ material }) => ({ lift: { slot: 'height', material } }),
  begin: ({ state }, { slot, fields }) => void (state.slots[slot] = toUnits(fields.raised)),
});

export const lever = defineKind({
  name: 'lever',
  summary: 'Hangs on a wall and has wires.',
  fields: z.strictObject({
    side: z.optional(z.enum(SIDE_NAMES)),
    works: z._default(z.union([z.string(), z.array(z.string())]), []),
  }),
  shape: ({ side }) => ({ hangs: { side } }),
  targets: ({ works }) => [works].flat(),
});

export const crate = defineKind({
  name: 'crate',
  summary: 'A solid block.',
  fields: z
    .strictObject({ height: z._default(z.number(), 0.6) })
    .check(z.refine(({ height }) => height > 0, 'Give it some height.')),
  shape: ({ height }) => ({ blockHeight: height }),
});
