import * as z from 'zod/mini';
import { fieldWithDefault, numberBetween } from '../model/fields';
import { defineKind, type Kind } from '../model/kind';
import { captionFields } from './parts/caption';
import { heightField, sideField } from './parts/fields';
import { look } from './parts/looks';

const NAMES = ['portrait', 'landscape', 'ship', 'plan', 'stars', 'window', 'tapestry'];

export const picture: Kind = defineKind({
  name: 'picture',
  fields: z.strictObject({
    picture: fieldWithDefault(
      z.string(),
      'landscape',
      `One of the map's "textures", or a built-in: ${NAMES.join(', ')}.`,
    ),
    side: sideField,
    size: z._default(numberBetween(0.05, 16), 0.6),
    height: z._default(heightField, 0.56),
    ...captionFields,
  }),
  goesAnywhere: true,
  isScenery: () => true,
  fixture: ({ fields: { side } }) => ({ hangs: { side } }),
  pictures: Object.fromEntries(NAMES.map((name) => [name, `picture-${name}`])),
  looks: ({ picture, size, height }) => [
    look(picture, 0xa8843c, size, height, { pose: 'wall', isStill: true }),
  ],
});
