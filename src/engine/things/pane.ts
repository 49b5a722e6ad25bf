import * as z from 'zod/mini';
import { colorField, colorValue, fieldWithDefault } from '../model/fields';
import { defineKind, type Kind } from '../model/kind';
import { axisField } from './parts/fields';

export const pane: Kind = defineKind({
  name: 'pane',
  summary: 'Glass across the middle of its cell. It passes sight, and stops bodies and `use`.',
  fields: z.strictObject({
    color: fieldWithDefault(colorField(), 'white', 'Its tint.'),
    axis: axisField,
  }),
  gameplay: ['axis'],
  fixture: ({ fields: { axis, color } }) => ({
    panel: { axis, material: 'glass', tint: colorValue(color), seeThrough: 'glass' },
  }),
});
