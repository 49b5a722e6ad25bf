import * as z from 'zod/mini';
import { memoized } from '../../../../engine/edit/memoized';
import {
  areaSchema,
  heldItemSchema,
  legendEntrySchema,
  looseThingSchema,
  mapSchema,
  placedThingSchema,
  portalSchema,
  storeySchema,
  textureSchema,
} from '../../../../engine/map/schema';
import { openingSchema, SHAPE_FORMS, type FormName } from '../../../../engine/map/shapes';
import { described } from '../../../../engine/model/fields';
import { KINDS } from '../../../../engine/things/registry';
import { fieldsOf, type Field } from './fields';

/** Grids are drawn on the plan, and lists and tables have sections of their own. */
const PARTS = [
  'grid',
  'storeys',
  'legend',
  'things',
  'portals',
  'textures',
  'sounds',
  'inventory',
  'thing',
  'shapes',
  'shape',
  'areas',
  'styles',
  'openings',
  'form',
];

function plainFields(object: z.ZodMiniObject): Field[] {
  return fieldsOf(object).filter(({ name }) => !PARTS.includes(name));
}

export const MAP_FIELDS = plainFields(mapSchema);
export const MEANING_FIELDS = plainFields(legendEntrySchema);
export const STOREY_FIELDS = plainFields(storeySchema);
export const PORTAL_FIELDS = plainFields(portalSchema);
export const HELD_ITEM_FIELDS = plainFields(heldItemSchema);
export const TEXTURE_FIELDS = plainFields(textureSchema);

export const AREA_FIELDS = plainFields(areaSchema).sort(
  (a, b) => Number(b.name === 'style') - Number(a.name === 'style'),
);
export const OPENING_FIELDS = fieldsOf(openingSchema).filter(({ name }) => name !== 'door');

/** None for a form that does not exist. */
export const shapeFields = memoized((form: string): Field[] =>
  Object.hasOwn(SHAPE_FORMS, form) ? plainFields(SHAPE_FORMS[form as FormName]) : [],
);

const [KIND, NAME, AT] = fieldsOf(
  z.strictObject({
    kind: described(z.enum([...KINDS.keys()]), 'What sort of thing it is.'),
    ...placedThingSchema.shape,
  }),
);

const [, LOOSE_AT] = fieldsOf(looseThingSchema);

/** None for a kind that does not exist. */
export const ownFields = memoized((name: string): Field[] => {
  const kind = KINDS.get(name);
  return kind ? fieldsOf(kind.fields, kind) : [];
});

export function thingFields(kind: string, isPlaced: boolean): Field[] {
  const at = KINDS.get(kind)?.goesAnywhere ? LOOSE_AT : AT;
  const own = ownFields(kind);
  const name: Field[] = own.some((field) => field.name === NAME.name)
    ? []
    : [{ ...NAME, control: 'name' }];
  return [KIND, ...own, ...name, ...(isPlaced ? [at] : [])];
}
