import * as z from 'zod/mini';
import { colorField, colorValue, described, numberBetween } from '../model/fields';
import { defineKind, type Kind } from '../model/kind';

export const dot: Kind = defineKind({
  name: 'dot',
  summary: 'A round, coloured dot that floats in the air. It never blocks.',
  fields: z.strictObject({
    height: described(z._default(numberBetween(0, 64), 0.5), 'Of its centre, above the floor.'),
    size: described(z._default(numberBetween(0.001, 4), 0.1), 'Its diameter.'),
    color: described(z._default(colorField(), '#ffd27a'), 'Its colour.'),
  }),
  isScenery: () => true,
  looks: ({ height, size, color }) => {
    const tint = colorValue(color);
    return [{ picture: 'dot', tint, color: tint, pose: 'upright', size, height, glows: false }];
  },
});
