import * as z from 'zod/mini';
import { defineKind, type Kind } from '../model/kind';
import { axisField } from './parts/fields';

export const grate: Kind = defineKind({
  name: 'grate',
  fields: z.strictObject({ axis: axisField }),
  gameplay: ['axis'],
  fixture: ({ fields: { axis } }) => ({
    panel: { axis, material: 'grate', seeThrough: 'grate', passesSound: true },
  }),
});
