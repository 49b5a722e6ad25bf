import * as z from 'zod/mini';
import '../../../../engine/game/descriptions';
import '../../../../engine/map/descriptions';
import { summaryOf } from '../../../../engine/things/descriptions';
import { KINDS } from '../../../../engine/things/registry';
import type { Kind } from '../../../../engine/model/kind';
import { BUILT_IN_SOUNDS } from '../../../../engine/world/built-in-sounds';

type Json = z.core.JSONSchema.BaseSchema;

type Control =
  | 'group'
  | 'groups'
  | 'choice'
  | 'number'
  | 'color'
  | 'material'
  | 'picture'
  | 'style'
  | 'sound'
  | 'room'
  | 'place'
  | 'places'
  | 'name'
  | 'names'
  | 'long text'
  | 'text';

/** The built-in names that a thing's `picture` can take. */
export type Pictures = Pick<Kind, 'pictures' | 'models'>;

/** One field of a schema, as a form needs to know it. */
export interface Field extends Pictures {
  readonly name: string;
  readonly label: string;
  readonly help: string;
  readonly control: Control;
  readonly schema: z.core.$ZodType;
  /** The JSON Schema of each type that its value may have. A union has several. */
  readonly types: readonly Json[];
  readonly isRequired: boolean;
  /** What holds while it is empty, in a word. */
  readonly placeholder: string;
  /** The values that its schema names. Unless it is a choice, there are others. */
  readonly options: readonly unknown[];
  readonly members: readonly Field[];
}

/** Text that may be longer than this gets several lines. */
const LINE_LENGTH = 200;

export function fieldsOf(object: z.ZodMiniObject, { pictures, models }: Pictures = {}): Field[] {
  const { properties = {}, required = [] } = z.toJSONSchema(object, {
    io: 'input',
    unrepresentable: 'any',
  });
  return Object.entries(object.shape as z.core.$ZodShape).map(([name, schema]) => {
    const json = properties[name] as Json;
    const types = json.anyOf ?? [json.type].flat().map((type): Json => ({ ...json, type }));
    const given = schema instanceof z.ZodMiniOptional ? schema.def.innerType : schema;
    const inner = given instanceof z.ZodMiniArray ? given.def.element : given;
    const help = (json.description ?? '').replaceAll('`', '');
    // Where a default depends on the rest of the map, only the description can give it.
    const usual = json.default ?? /Default (\w+(?:\.\d+)?)\.$/.exec(help)?.[1];
    const isRequired = required.includes(name);
    return {
      name,
      label: capitalized(
        name.replace('$', '').replace(/[A-Z]/g, ' $&').toLowerCase().replace('color', 'colour'),
      ),
      help,
      control: controlOf(name, types),
      schema,
      types,
      isRequired,
      placeholder:
        textOf(usual) || (isRequired ? '' : help.includes('Default') ? 'automatic' : 'none'),
      options: types.flatMap(namedValues),
      members: inner instanceof z.ZodMiniObject ? fieldsOf(inner) : [],
      pictures,
      models,
    };
  });
}

/** Nothing for a kind that does not exist. */
export function helpForKind(name: string): string | undefined {
  const kind = KINDS.get(name);
  return kind && summaryOf(kind).replaceAll('`', '');
}

function namedValues(json: Json): unknown[] {
  if (json.type === 'boolean') return [true, false];
  return json.enum ?? (json.const === undefined ? [] : [json.const]);
}

export function isNumeric({ type }: Json): boolean {
  return type === 'number' || type === 'integer';
}

function controlOf(name: string, types: readonly Json[]): Control {
  const [first] = types;
  if (first.type === 'object') return 'group';
  if (first.type === 'array' && (first.items as Json).type === 'object') return 'groups';
  if (name === 'picture') return 'picture';
  if (Object.hasOwn(BUILT_IN_SOUNDS, name)) return 'sound';
  if ((first.maxLength ?? 0) > LINE_LENGTH) return 'long text';
  if (types.every((json) => namedValues(json).length > 0)) return 'choice';
  if (types.some(({ format }) => format === 'color')) return 'color';
  if (name === 'like' || name === 'answer') return 'text';
  if (first.type === 'string' && (/material$/i.test(name) || types.some(isNumeric)))
    return 'material';
  if (isNumeric(first)) return 'number';
  if (name === 'style') return 'style';
  if (name === 'points') return 'places';
  if (name === 'to' && first.type === 'string') return 'room';
  if (['at', 'from', 'to'].includes(name)) return 'place';
  if (types.some(({ type }) => type === 'array')) return 'names';
  return 'text';
}

/** Whether its value may be a list, of pages or of names. */
export function takesList({ types }: Field): boolean {
  return types.some(({ type }) => type === 'array');
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(value.some(Array.isArray) ? '; ' : ', ');
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}
