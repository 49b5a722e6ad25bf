import * as z from 'zod/mini';
import { SKY, type MapDoc } from '../../../engine/map/doc';
import { isObject } from '../../../engine/map/json';
import { isMaterial, unknownMaterial } from '../../../engine/map/materials';
import { quote } from '../../../engine/map/problem';
import { readFields } from '../../../engine/map/reader/fields';
import { Report } from '../../../engine/map/report';
import { suggestion } from '../../../engine/map/suggest';
import type { Kind } from '../../../engine/model/kind';

type Json = z.core.JSONSchema.BaseSchema;

export type Values = Readonly<Record<string, unknown>>;

export type Control =
  | 'group'
  | 'choice'
  | 'number'
  | 'color'
  | 'material'
  | 'picture'
  | 'place'
  | 'name'
  | 'names'
  | 'long text'
  | 'text';

/** One field of a schema, as a form needs to know it. */
export interface Field {
  readonly name: string;
  readonly label: string;
  readonly help: string;
  readonly control: Control;
  readonly schema: z.core.$ZodType;
  /** The shapes that its value may have: more than one for a union. */
  readonly shapes: readonly Json[];
  readonly isRequired: boolean;
  /** What holds while it is empty, in a word. */
  readonly placeholder: string;
  /** The values that its schema names. Unless it is a choice, there are others. */
  readonly options: readonly unknown[];
  readonly members: readonly Field[];
  readonly pictures?: Kind['pictures'];
}

/** Text that may be longer than this gets several lines. */
const LINE_LENGTH = 200;

export function fieldsOf(object: z.ZodMiniObject, pictures?: Kind['pictures']): Field[] {
  const { properties = {}, required = [] } = z.toJSONSchema(object, {
    io: 'input',
    unrepresentable: 'any',
  });
  return Object.entries(object.shape as z.core.$ZodShape).map(([name, schema]) => {
    const json = properties[name] as Json;
    const shapes = json.anyOf ?? [json.type].flat().map((type): Json => ({ ...json, type }));
    const inner = schema instanceof z.ZodMiniOptional ? schema.def.innerType : schema;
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
      control: name === 'picture' && pictures ? 'picture' : controlOf(name, shapes),
      schema,
      shapes,
      isRequired,
      placeholder:
        textOf(usual) || (isRequired ? '' : help.includes('Default') ? 'automatic' : 'none'),
      options: shapes.flatMap(namedValues),
      members: inner instanceof z.ZodMiniObject ? fieldsOf(inner) : [],
      pictures,
    };
  });
}

function namedValues(shape: Json): unknown[] {
  if (shape.type === 'boolean') return [true, false];
  return shape.enum ?? (shape.const === undefined ? [] : [shape.const]);
}

function isNumeric({ type }: Json): boolean {
  return type === 'number' || type === 'integer';
}

function controlOf(name: string, shapes: readonly Json[]): Control {
  const [first] = shapes;
  if (first.type === 'object') return 'group';
  if (shapes.every((shape) => namedValues(shape).length > 0)) return 'choice';
  if (shapes.some(({ format }) => format === 'color')) return 'color';
  if (first.type === 'string' && (/material$/i.test(name) || shapes.some(isNumeric)))
    return 'material';
  if (isNumeric(first)) return 'number';
  if (name === 'at') return 'place';
  if (shapes.some(({ type }) => type === 'array')) return 'names';
  return (first.maxLength ?? 0) > LINE_LENGTH ? 'long text' : 'text';
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(', ');
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

/** What typed text means. Text that fits no shape stays text, for `faultOf` to explain. */
export function valueOfText(field: Field, typed: string): unknown {
  const text = typed.trim();
  if (text === '') return undefined;
  if (field.control === 'long text') return typed;
  if (field.control === 'place') {
    return text
      .split(/[\s,;[\]()]+/)
      .filter(Boolean)
      .map(numberOrText);
  }
  if (field.control === 'names') {
    const names = text
      .split(',')
      .map((name) => name.trim())
      .filter(Boolean);
    return names.length > 1 ? names : names[0];
  }
  const named = field.options.find((option) => textOf(option) === text.toLowerCase());
  return named ?? (field.shapes.some(isNumeric) ? numberOrText(text) : text);
}

/** A comma is a decimal one, unless it could be parting thousands. */
function numberOrText(text: string): number | string {
  const number = Number(/^-?[1-9]\d*,\d{3}$/.test(text) ? NaN : text.replace(',', '.'));
  return Number.isFinite(number) ? number : text;
}

export function pictureNames(doc: MapDoc, pictures: Kind['pictures']): string[] {
  return [...new Set([...Object.keys(pictures ?? {}), ...Object.keys(doc.textures)])];
}

/** Why a field cannot have a value, in the loader's own words. Null if it can. */
export function faultOf(doc: MapDoc, field: Field, value: unknown): string | null {
  const { name, control } = field;
  const report = new Report();
  const text = JSON.stringify({ [name]: value });
  readFields(z.strictObject({ [name]: field.schema }), JSON.parse(text), [], report);
  if (report.hasErrors) return report.problems(text)[0].message;
  if (typeof value !== 'string') return null;
  if (control === 'material') {
    const isKnown = isMaterial(doc, value) || (allowsSky(field) && value === SKY);
    return isKnown ? null : unknownMaterial(doc, value, allowsSky(field));
  }
  if (control !== 'picture') return null;
  const names = pictureNames(doc, field.pictures);
  return names.includes(value)
    ? null
    : `Unknown picture ${quote(value)}. ${suggestion(value, names)}`;
}

export function allowsSky({ name }: Field): boolean {
  return name === 'ceilingMaterial';
}

/** An object with one member changed. Undefined once it is empty. */
export function withMember(object: unknown, name: string, value: unknown): Values | undefined {
  const members = Object.entries({ ...valuesIn(object), [name]: value });
  const kept = members.filter(([, member]) => member !== undefined);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

export function valuesIn(written: unknown): Values {
  return isObject(written) ? written : {};
}
