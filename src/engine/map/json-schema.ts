import * as z from 'zod/mini';
import type { Kind } from '../model/kind';
import { summaryOf } from '../things/descriptions';
import { KINDS } from '../things/registry';
import { BUILT_IN_MATERIALS } from '../world/built-in-materials';
import { FORM_SUMMARIES } from './descriptions';
import { SKY } from './doc';
import {
  MAP_VERSION,
  MAX_AREAS,
  MAX_SHAPES,
  MAX_SIDE,
  MAX_SOUNDS,
  MAX_STOREYS,
  MAX_TEXTURES,
  MAX_THINGS,
} from './limits';
import { placedSchemaOf } from './reader/things';
import {
  areaSchema,
  legendEntrySchema,
  mapSchema,
  portalSchema,
  storeySchema,
  textureSchema,
  thingSchema,
} from './schema';
import { SHAPE_FORMS } from './shapes';
import { MAX_STYLES, styleLampSchema, styleSchema, trimSchema } from './style-schema';
import { NO_STYLE, STYLE_NAMES } from './styles';

export type Schema = z.core.JSONSchema.BaseSchema;

const MATERIAL = ref('material');
const SURFACES = {
  wall: MATERIAL,
  floorMaterial: MATERIAL,
  ceilingMaterial: { anyOf: [{ const: SKY }, MATERIAL] },
};

const STYLE_NAME: Schema = { anyOf: [{ enum: [...STYLE_NAMES, NO_STYLE] }, { type: 'string' }] };

export const DIALECT = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  allowComments: true,
  allowTrailingCommas: true,
} as const;

/** What editors use for completion. `maps/roomcast.schema.json` is a copy of it. */
export function mapJsonSchema(): Schema {
  return {
    ...DIALECT,
    title: 'Roomcast map',
    anyOf: [ref('map'), ref('grid')],
    definitions: {
      map: convert(mapSchema, {
        ...SURFACES,
        style: STYLE_NAME,
        styles: { type: 'object', maxProperties: MAX_STYLES, additionalProperties: ref('style') },
        version: { type: 'integer', minimum: 1, maximum: MAP_VERSION },
        grid: ref('grid'),
        storeys: listOf(convert(storeySchema, { grid: ref('grid') }), MAX_STOREYS),
        areas: listOf(convert(areaSchema, { ...SURFACES, style: STYLE_NAME }), MAX_AREAS),
        legend: { type: 'object', additionalProperties: ref('legendEntry') },
        things: listOf(ref('placedThing'), MAX_THINGS),
        shapes: listOf(ref('shape'), MAX_SHAPES),
        portals: listOf(convert(portalSchema)),
        textures: {
          type: 'object',
          maxProperties: MAX_TEXTURES,
          additionalProperties: { anyOf: [{ type: 'string' }, convert(textureSchema)] },
        },
        sounds: {
          type: 'object',
          maxProperties: MAX_SOUNDS,
          additionalProperties: { type: 'string' },
        },
      }),
      grid: listOf(
        { anyOf: [{ type: 'string' }, listOf({ type: 'integer' }, MAX_SIDE)] },
        MAX_SIDE,
      ),
      legendEntry: convert(legendEntrySchema, {
        ...SURFACES,
        side: MATERIAL,
        shape: { anyOf: [ref('shape'), listOf(ref('shape'))] },
        thing: { anyOf: [ref('thing'), listOf(ref('thing'))] },
      }),
      material: {
        anyOf: [
          { enum: Object.keys(BUILT_IN_MATERIALS) },
          { type: 'string', description: 'One of "textures", or a colour.' },
          { type: 'integer', minimum: 1, description: 'The material of that wall number.' },
        ],
      },
      style: convert(styleSchema, {
        like: STYLE_NAME,
        trim: piecesOf(trimSchema),
        lamps: piecesOf(styleLampSchema),
      }),
      shape: anyForm(),
      thing: anyKind(() => thingSchema),
      placedThing: anyKind(placedSchemaOf),
    },
  };
}

function ref(name: string): Schema {
  return { $ref: `#/definitions/${name}` };
}

function listOf(items: Schema, maxItems?: number): Schema {
  return { type: 'array', items, maxItems };
}

function piecesOf(piece: z.ZodMiniObject): Schema {
  return { type: 'object', additionalProperties: { anyOf: [convert(piece), { type: 'null' }] } };
}

/** Fields in `parts` keep their descriptions, and take the rest from there. */
export function convert(object: z.ZodMiniObject, parts: Record<string, Schema> = {}): Schema {
  const options = { target: 'draft-7', io: 'input', unrepresentable: 'any' } as const;
  const { type, properties = {}, required } = z.toJSONSchema(object, options);
  for (const [name, part] of Object.entries(parts)) {
    properties[name] = { description: (properties[name] as Schema).description, ...part };
  }
  return { type, properties, required, additionalProperties: false };
}

/** Choosing by `if` and not by `anyOf` has an editor offer only the fields of the kind written. */
function anyKind(common: (kind: Kind) => z.ZodMiniObject): Schema {
  const kinds = [...KINDS.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  const names = kinds.map((kind) => ({ const: kind.name, description: summaryOf(kind) }));
  return {
    type: 'object',
    required: ['kind'],
    properties: { kind: { description: 'What sort of thing it is.', anyOf: names } },
    allOf: kinds.map((kind) => ({
      if: { required: ['kind'], properties: { kind: { const: kind.name } } },
      then: convert(
        z.strictObject({ kind: z.string(), ...common(kind).shape, ...kind.fields.shape }),
      ),
    })),
  };
}

function anyForm(): Schema {
  const forms = Object.entries(SHAPE_FORMS);
  const names = Object.entries(FORM_SUMMARIES).map(([name, description]) => ({
    const: name,
    description,
  }));
  return {
    type: 'object',
    required: ['form'],
    properties: { form: { description: 'What sort of shape it is.', anyOf: names } },
    allOf: forms.map(([name, form]) => ({
      if: { required: ['form'], properties: { form: { const: name } } },
      then: convert(form, { material: MATERIAL }),
    })),
  };
}
