import * as z from 'zod/mini';
import { described, fieldWithDefault, numberBetween, optionalField } from '../model/fields';
import { defineKind, type Hum, type Kind } from '../model/kind';
import { heightField } from './parts/fields';
import { look } from './parts/looks';

interface Model {
  /** In cells, of which one is about 2.4 m. */
  readonly size: number;
  readonly color: number;
  readonly hum?: Hum;
}

const MODELS: ReadonlyMap<string, Model> = new Map(
  Object.entries({
    plant: { size: 0.55, color: 0x4c7b38 },
    barrel: { size: 0.42, color: 0x7a5230 },
    armchair: { size: 0.48, color: 0x7d2b3e },
    table: { size: 0.52, color: 0x7a4a21 },
    statue: { size: 0.9, color: 0xcfd0d7 },
    bust: { size: 0.66, color: 0xcfd0d7 },
    armour: { size: 0.8, color: 0x9aa2aa },
    clock: { size: 0.88, color: 0x6b4426, hum: { sound: 'loop-clock', volume: 0.4, radius: 5 } },
    globe: { size: 0.5, color: 0x5f8a8c },
    telescope: { size: 0.75, color: 0xb8923c },
    orrery: { size: 0.7, color: 0xb8923c },
    fountain: { size: 0.85, color: 0x8fa8b0, hum: { sound: 'loop-water', volume: 0.5, radius: 7 } },
    gramophone: { size: 0.58, color: 0xb8923c },
    tree: { size: 1.6, color: 0x3f6b34 },
    urn: { size: 0.45, color: 0xa8704a },
    easel: { size: 0.72, color: 0xa18259 },
  }),
);

const OWN_MODEL: Model = { size: 0.6, color: 0x999088 };
const NAMES = [...MODELS.keys()];

/** Out of reach of a jump, even from a step. Its size is then only a matter of looks. */
const BLOCK_HEIGHT = 1;

export const prop: Kind = defineKind({
  name: 'prop',
  summary:
    'An object that always faces the eye. A picture wider than it is tall is a row of frames.',
  fields: z.strictObject({
    picture: described(
      z.string(),
      `One of the map's "textures", or a built-in: ${NAMES.join(', ')}.`,
    ),
    size: optionalField(
      numberBetween(0.05, 4),
      'Its height and width; walls and ceilings cut it. Default by its picture.',
    ),
    height: fieldWithDefault(heightField, 0, 'Of its foot, above the floor.'),
    solid: fieldWithDefault(z.boolean(), true, 'Whether it blocks its cell, up to a height of 1.'),
  }),
  gameplay: ['solid'],
  isScenery: ({ solid }) => !solid,
  fixture: ({ fields: { solid } }) => ({ blockHeight: solid ? BLOCK_HEIGHT : 0 }),
  pictures: Object.fromEntries(NAMES.map((name) => [name, name])),
  looks(fields) {
    const model = MODELS.get(fields.picture) ?? OWN_MODEL;
    const size = fields.size ?? model.size;
    return [look(fields.picture, model.color, size, fields.height + size / 2)];
  },
  hum: ({ picture }) => MODELS.get(picture)?.hum ?? null,
});
