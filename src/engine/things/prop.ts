import * as z from 'zod/mini';
import { described, numberBetween } from '../model/fields';
import { defineKind, type Hum, type Kind } from '../model/kind';
import { FURNITURE } from './furniture/catalogue';
import { arranged, type Furniture } from './furniture/model';
import { captionFields } from './parts/caption';
import { heightField } from './parts/fields';
import { look } from './parts/looks';

interface Sprite {
  /** In cells, of which one is about 2.4 m. */
  readonly size: number;
  readonly color: number;
  readonly hum?: Hum;
  /** The furniture that shows in its place when it has a `facing`. */
  readonly sided?: string;
}

const SPRITES: ReadonlyMap<string, Sprite> = new Map(
  Object.entries({
    plant: { size: 0.55, color: 0x4c7b38 },
    barrel: { size: 0.42, color: 0x7a5230, sided: 'cask' },
    armchair: { size: 0.48, color: 0x7d2b3e, sided: 'wing-chair' },
    table: { size: 0.52, color: 0x7a4a21, sided: 'round-table' },
    statue: { size: 0.9, color: 0xcfd0d7 },
    bust: { size: 0.66, color: 0xcfd0d7 },
    armour: { size: 0.8, color: 0x9aa2aa },
    clock: {
      size: 0.88,
      color: 0x6b4426,
      hum: { sound: 'loop-clock', volume: 0.4, radius: 5 },
      sided: 'tall-clock',
    },
    globe: { size: 0.5, color: 0x5f8a8c },
    telescope: { size: 0.75, color: 0xb8923c },
    orrery: { size: 0.7, color: 0xb8923c },
    fountain: { size: 0.85, color: 0x8fa8b0, hum: { sound: 'loop-water', volume: 0.5, radius: 7 } },
    gramophone: { size: 0.58, color: 0xb8923c },
    tree: { size: 1.6, color: 0x3f6b34 },
    urn: { size: 0.45, color: 0xa8704a },
    easel: { size: 0.72, color: 0xa18259 },
    topiary: { size: 0.9, color: 0x3f6b34 },
    gown: { size: 0.66, color: 0xa03442 },
    'white-gown': { size: 0.66, color: 0xcfd0d7 },
  }),
);

const OWN_SPRITE: Sprite = { size: 0.6, color: 0x999088 };
const NAMES = [...SPRITES.keys()];

/** Out of reach of a jump, even from a step. Its size is then only a matter of looks. */
const BLOCK_HEIGHT = 1;

const fields = z.strictObject({
  picture: described(
    z.string(),
    `One of the map's "textures"; a built-in sprite: ${NAMES.join(', ')}; ` +
      'or a piece of furniture, such as chair, bed or bookcase.',
  ),
  size: z.optional(numberBetween(0.05, 16)),
  height: z._default(heightField, 0),
  solid: z._default(z.boolean(), true),
  facing: z.optional(z.number()),
  ...captionFields,
});

export const prop: Kind = defineKind({
  name: 'prop',
  fields,
  goesAnywhere: true,
  gameplay: ['solid'],
  isScenery: ({ solid }) => !solid,
  fixture({ fields, looks }) {
    const { picture, solid, height } = fields;
    const blockHeight = solid ? BLOCK_HEIGHT : 0;
    const furniture = looks.length === 0 && furnitureOf(fields);
    if (!furniture) return { blockHeight, rests: height === 0 };
    if (FURNITURE.has(picture)) return { parts: arranged(furniture, fields) };
    // A sprite's name plays the same with sides as without.
    return { blockHeight, parts: arranged(furniture, { ...fields, solid: false }) };
  },
  models: [...FURNITURE.keys()],
  pictures: Object.fromEntries(NAMES.map((name) => [name, name])),
  looks(fields, textures = {}) {
    if (!Object.hasOwn(textures, fields.picture) && furnitureOf(fields)) return [];
    const sprite = SPRITES.get(fields.picture) ?? OWN_SPRITE;
    const size = fields.size ?? sprite.size;
    return [look(fields.picture, sprite.color, size, fields.height + size / 2)];
  },
  hum: ({ picture }) => SPRITES.get(picture)?.hum ?? null,
});

function furnitureOf({ picture, facing }: z.output<typeof fields>): Furniture | undefined {
  const sprite = SPRITES.get(picture);
  const name = sprite ? facing !== undefined && sprite.sided : picture;
  return name ? FURNITURE.get(name) : undefined;
}
