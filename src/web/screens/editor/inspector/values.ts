import * as z from 'zod/mini';
import { SKY, type MapDoc } from '../../../../engine/map/doc';
import { isObject } from '../../../../engine/map/json';
import { isMaterial, unknownMaterial } from '../../../../engine/map/materials';
import { quote } from '../../../../engine/map/problem';
import { readFields } from '../../../../engine/map/reader/fields';
import { soundFault } from '../../../../engine/map/reader/sounds';
import { Report } from '../../../../engine/map/report';
import { suggestion } from '../../../../engine/map/suggest';
import { NO_STYLE, STYLE_NAMES } from '../../../../engine/map/styles';
import type { SoundField } from '../../../../engine/world/built-in-sounds';
import { isNumeric, takesList, textOf, type Field, type Pictures } from './fields';

export type Values = Readonly<Record<string, unknown>>;

const PAGE_BREAK = /\n[ \t]*-{3,}[ \t]*(?:\n|$)/;

/** A value as it is typed. A line of three dashes parts the pages of a text. */
export function textOfValue({ control }: Field, value: unknown): string {
  return control === 'long text' && Array.isArray(value) ? value.join('\n---\n') : textOf(value);
}

/** What typed text means. Text that fits no type stays text, for `faultOf` to explain. */
export function valueOfText(field: Field, typed: string): unknown {
  const text = typed.trim();
  if (text === '') return undefined;
  if (field.control === 'long text') {
    const pages = takesList(field) ? typed.split(PAGE_BREAK).filter((page) => page.trim()) : [];
    return pages.length > 1 ? pages : typed;
  }
  if (field.control === 'places')
    return text
      .split(';')
      .filter((part) => part.trim())
      .map((part) => valueOfText({ ...field, control: 'place' }, part));
  if (field.control === 'place') {
    return text
      .split(/[\s,;[\]()]+/)
      .filter(Boolean)
      .map(numberOrText);
  }
  if (field.control === 'names' || (field.control === 'picture' && takesList(field))) {
    const names = text
      .split(',')
      .map((name) => name.trim())
      .filter(Boolean);
    const isAlwaysList = field.types.every(({ type }) => type === 'array');
    return names.length > 1 || isAlwaysList ? names : names[0];
  }
  const named = field.options.find((option) => textOf(option) === text.toLowerCase());
  return named ?? (field.types.some(isNumeric) ? numberOrText(text) : text);
}

/** Reads a comma as a decimal point, unless it could be a thousands separator. */
function numberOrText(text: string): number | string {
  const number = Number(/^-?[1-9]\d*,\d{3}$/.test(text) ? NaN : text.replace(',', '.'));
  return Number.isFinite(number) ? number : text;
}

export function pictureNames(doc: MapDoc, { pictures = {}, models = [] }: Pictures): string[] {
  return [...new Set([...models, ...Object.keys(pictures), ...Object.keys(doc.textures)])];
}

export function styleNames({ styles = {} }: MapDoc): string[] {
  return [...new Set([...STYLE_NAMES, ...Object.keys(styles)])];
}

/** Why a field cannot have a value, in the loader's own words. Null if it can. */
export function faultOf(doc: MapDoc, field: Field, value: unknown): string | null {
  const { name, control } = field;
  const report = new Report();
  const text = JSON.stringify({ [name]: value });
  readFields(z.strictObject({ [name]: field.schema }), JSON.parse(text), [], report);
  if (report.hasErrors) return report.problems(text)[0].message;
  if (control === 'picture' && Array.isArray(value)) {
    return value.map((one) => faultOf(doc, field, one)).find(Boolean) ?? null;
  }
  if (typeof value !== 'string') return null;
  if (control === 'sound') return soundFault(doc, name as SoundField, value);
  if (control === 'material') {
    const isKnown = isMaterial(doc, value) || (allowsSky(field) && value === SKY);
    return isKnown ? null : unknownMaterial(doc, value, allowsSky(field));
  }
  if (control !== 'picture' && control !== 'style') return null;
  const names = control === 'style' ? [...styleNames(doc), NO_STYLE] : pictureNames(doc, field);
  return names.includes(value)
    ? null
    : `Unknown ${control} ${quote(value)}. ${suggestion(value, names)}`;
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
