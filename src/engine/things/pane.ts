import * as z from 'zod/mini';
import { colorField, colorValue } from '../model/fields';
import { defineKind, type Kind } from '../model/kind';
import { axisField } from './parts/fields';

export const pane: Kind = defineKind({
  name: 'pane',
  fields: z.strictObject({
    color: z._default(colorField(), 'white'),
    axis: axisField,
  }),
  gameplay: ['axis'],
  fixture: ({ fields: { axis, color } }) => ({
    panel: { axis, material: 'glass', tint: colorValue(color), seeThrough: 'glass' },
  }),
});
