import * as z from 'zod/mini';
import { defineKind, type Kind } from '../model/kind';
import { axisField } from './parts/fields';

export const grate: Kind = defineKind({
  name: 'grate',
  summary: 'Bars across the middle of its cell. They pass sight, and stop bodies and `use`.',
  fields: z.strictObject({ axis: axisField }),
  gameplay: ['axis'],
  fixture: ({ fields: { axis } }) => ({
    panel: { axis, material: 'grate', seeThrough: 'grate', passesSound: true },
  }),
});
