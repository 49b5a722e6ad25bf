import * as z from 'zod/mini';
import { colorField, colorValue, numberBetween } from '../model/fields';
import { defineKind, type Kind } from '../model/kind';
import { heightField } from './parts/fields';
import { look } from './parts/looks';

export const dot: Kind = defineKind({
  name: 'dot',
  fields: z.strictObject({
    height: z._default(heightField, 0.5),
    size: z._default(numberBetween(0.001, 4), 0.1),
    color: z._default(colorField(), '#ffd27a'),
  }),
  isScenery: () => true,
  looks: ({ height, size, color }) => {
    const tint = colorValue(color);
    return [look('dot', tint, size, height, { tint })];
  },
});
