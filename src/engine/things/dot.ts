import * as z from 'zod/mini';
import { colorField, colorValue, fieldWithDefault, numberBetween } from '../model/fields';
import { defineKind, type Kind } from '../model/kind';
import { heightField } from './parts/fields';
import { look } from './parts/looks';

export const dot: Kind = defineKind({
  name: 'dot',
  summary: 'A round, coloured dot that floats in the air. It never blocks.',
  fields: z.strictObject({
    height: fieldWithDefault(heightField, 0.5, 'Of its centre, above the floor.'),
    size: fieldWithDefault(numberBetween(0.001, 4), 0.1, 'Its diameter.'),
    color: fieldWithDefault(colorField(), '#ffd27a', 'Its colour.'),
  }),
  isScenery: () => true,
  looks: ({ height, size, color }) => {
    const tint = colorValue(color);
    return [look('dot', tint, size, height, { tint })];
  },
});
